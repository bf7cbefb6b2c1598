"""A scripted engine, and subtitles made from a list of texts."""

from subtrans.engines import Abilities, Hypothesis, Score, Search

PHRASES = {
    "I was at home.": "Byłem w domu.",
    "Where were you?": "Gdzie byłeś?",
    "Good night.": "Dobranoc.",
    "It is raining.": "Pada deszcz.",
}


class ScriptedEngine:
    """Translates from a table, whose values are a text or (text, score) pairs; scores from another."""

    name = fingerprint = "scripted"
    meter = None

    def __init__(self, phrases=PHRASES, scores=None):
        self.phrases, self.scores = phrases, scores
        self.requests = []

    @property
    def abilities(self):
        """Without scores it stands for a language model."""
        return Abilities(scores=self.scores is not None, alternatives=True, instructed=self.scores is None)

    def key(self, request):
        return request.text

    def translate(self, requests, search=Search.BEST, advance=None):
        self.requests += requests
        if advance:
            advance(len(requests))
        entries = [self.phrases.get(request.text, "") for request in requests]
        found = [[Hypothesis(e, -0.1)] if isinstance(e, str) else [Hypothesis(*h) for h in e] for e in entries]
        return [hypotheses if search is Search.WIDE else hypotheses[:1] for hypotheses in found]

    def score(self, trials):
        return [Score(self.scores.get(trial.text, -9), 1) for trial in trials]


class Fickle(ScriptedEngine):
    """Reads the context, and words a line differently after a different one."""

    def key(self, request):
        return request.text, request.context

    def translate(self, requests, search=None, advance=None):
        return [[Hypothesis(self.phrases[r.text][bool(r.context and r.context[-1] == "Hello.")])] for r in requests]


def clock(seconds):
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def srt(*texts):
    """Cue n starts at 3n seconds and lasts 2.9."""
    return "".join(f"{n}\n{clock(3 * n)},000 --> {clock(3 * n + 2)},900\n{text}\n\n" for n, text in enumerate(texts, 1))


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path
