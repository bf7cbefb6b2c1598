import json
from pathlib import Path

import pytest

from tests.evaluation.test_suites import DRAFT, jsonl
from tests.fakes import srt, write


@pytest.fixture(autouse=True)
def files(cli):
    write(Path("human.srt"), srt("Byłam wtedy w domu.", "Pada zimny deszcz."))
    write(Path("ours.srt"), srt("Byłem wtedy w domu.", "Pada zimny deszcz."))
    write(Path("blank.srt"), srt("<i></i>"))
    jsonl(Path("suites/pl-own.jsonl"), DRAFT | {"kind": "\x1b[31mred"})
    jsonl(Path("suites/pl-verbs.jsonl"), {"context_en": "Good night.", "en": "It is raining.", "expected": "pada"})
    jsonl(Path("nameless.jsonl"), DRAFT)


def test_tables_and_json_show_the_same_figures(cli):
    arguments = "evaluate", "ours.srt", "human.srt", "--reference", "human.srt", "--tgt", "Polish"
    shown, found = cli(*arguments), json.loads(cli(*arguments, "--json").out)
    ours = found["systems"][0]
    assert (shown.status, shown.err, found["alignment"]) == (0, "", "time")
    assert f"{ours['scores']['chrf']['score']:.1f}" in shown.out and ours["scores"]["bleu"]["signature"] in shown.out
    assert ours["tags"] == {"speaker_gender": {"cases": 1, "coverage": 100, "accuracy": 0, "right": 0}}


def test_a_folder_needs_a_named_model_for_suites_that_translate(cli, loaded):
    without = cli("evaluate", "--suite", "suites")
    assert (without.status, loaded) == (0, [])
    assert "needs --model" in without.err and "red" in without.out and "\x1b" not in without.out
    found = json.loads(cli("evaluate", "--suite", "suites", "--model", "any", "--no-cache", "--json").out)
    assert [suite["type"] for suite in found["suites"]] == ["rewriting", "generated"]
    assert (found["suites"][1]["kinds"]["all"]["in_context"], loaded) == (100, ["pl"])


def test_sensitivity(cli):
    shown = cli("evaluate", "--sensitivity", "--reference", "human.srt", "--tgt", "pl")
    assert shown.status == 0 and "1 of 2 lines" in shown.out and "100%" in shown.out


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("", 2, "give translations"),
        ("ours.srt", 2, "--tgt"),
        ("ours.srt --suite suites", 2, "a FILE does not go with --suite"),
        ("ours.srt --tgt pl --model any", 2, "--model does not go"),
        ("--sensitivity --tgt pl", 2, "--sensitivity with --reference"),
        ("--sensitivity --tgt es --reference human.srt", 2, "no rules for es"),
        ("--sensitivity --tgt de --reference human.srt", 1, "has no form"),
        ("--sensitivity --suite suites/pl-verbs.jsonl", 2, "needs rows with"),
        ("ours.srt --tgt pl --reference gone.srt", 1, "cannot read gone.srt"),
        ("blank.srt --tgt pl --reference human.srt", 1, "blank.srt has no text"),
        ("--suite nameless.jsonl", 2, "with --tgt"),
        ("--suite suites --tgt de", 2, "no suite to run for de"),
        ("--suite suites/pl-own.jsonl --tgt de", 2, "a suite for pl"),
    ],
)
def test_mistakes(cli, arguments, status, message):
    ended = cli("evaluate", *arguments.split())
    assert (ended.status, ended.out) == (status, "") and message in ended.err
