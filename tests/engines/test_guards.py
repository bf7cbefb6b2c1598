from subtrans.engines import Hypothesis, Request, Search
from subtrans.engines.guards import Draft, translate_guarded
from subtrans.flags import Flag


class Scripted:
    def __init__(self, first, retry=()):
        self.answers = {Search.BEST: first, Search.RETRY: retry}
        self.calls = []

    def key(self, request):
        return request.text

    def translate(self, requests, search=Search.BEST, advance=None):
        self.calls.append((search, len(requests)))
        if advance:
            advance(len(requests))
        return [[Hypothesis(text) for text in self.answers[search]] for _ in requests]


def draft(*texts, flags=()):
    return Draft(tuple(map(Hypothesis, texts)), flags)


def test_each_distinct_request_is_decoded_once_and_all_are_counted():
    engine, counts = Scripted(["Tak."]), []
    requests = [Request("Yes."), Request("Yeah."), Request("Yes.")]
    assert translate_guarded(engine, requests, advance=counts.append) == [draft("Tak.")] * 3
    assert engine.calls == [(Search.BEST, 2)]
    assert sum(counts) == 3


def test_unusable_hypotheses_are_removed():
    assert translate_guarded(Scripted(["", "⁇a va.", "Bien."]), [Request("Fine.")]) == [draft("Bien.")]


def test_a_failure_is_tried_another_way():
    assert translate_guarded(Scripted(["Tak tak tak."], ["Tak."]), [Request("Yes.")]) == [draft("Tak.")]


def test_two_failures_leave_the_line_untranslated():
    assert translate_guarded(Scripted([""], ["⁇"]), [Request("Yes.")]) == [draft(flags=(Flag.UNTRANSLATED,))]


def test_a_hypothesis_that_keeps_the_number_wins():
    engine = Scripted(["Mam koty."], ["Mam psy.", "Mam dwa koty."])
    assert translate_guarded(engine, [Request("I have 2 cats.")]) == [draft("Mam dwa koty.")]


def test_a_loss_that_stays_is_flagged_and_the_best_is_kept():
    [result] = translate_guarded(Scripted(["Pytaj ją."], ["Pytaj."]), [Request("Ask Anna.", names=("Anna",))])
    assert result == draft("Pytaj ją.", "Pytaj.", flags=(Flag.LOST_NAME,))
