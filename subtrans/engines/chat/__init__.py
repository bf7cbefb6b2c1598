"""A language model on an OpenAI-compatible server as the engine."""

from subtrans.engines.chat.endpoint import Endpoint

__all__ = ["Endpoint"]
