"""The errors that subtrans raises on purpose. Each message is written for the user and names the cause."""

from collections.abc import Callable

Notify = Callable[[str], None]
"""A callback for a message to the user that is not an error."""


class SubtransError(Exception):
    """The base of every error that subtrans raises for bad input or an unusable environment."""


class UsageError(SubtransError):
    """The arguments are wrong, whatever the files hold."""


class FileError(SubtransError):
    """A file cannot be read, understood or written."""


class NotEnglishError(FileError):
    """The subtitles to translate are in another language."""


class MetaError(SubtransError):
    """A meta.yaml is wrong."""


class ModelError(SubtransError):
    """A model or server cannot be had or does not work."""


class NothingUsableError(ModelError):
    """A server works, but gave nothing usable for one film. It may do better with the next."""
