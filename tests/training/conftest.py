import pytest

from subtrans.training.progress import Progress


class Notes(Progress):
    def __init__(self):
        self.lines = []

    def note(self, message):
        self.lines.append(message)


@pytest.fixture
def notes():
    return Notes()
