"""How a run tells its caller where it is."""


class Progress:
    """Ignores everything. Override what you want to show."""

    def note(self, message: str) -> None:
        """Something worth a line of its own."""

    def advance(self, done: float, loss: float) -> None:
        """A step was made: `done` is the share of the run behind it, `loss` the step's own."""
