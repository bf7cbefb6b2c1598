import json
import socket
from pathlib import Path
from threading import Event
from types import SimpleNamespace

import pytest

from subtrans.engines.chat import Endpoint, connection
from subtrans.errors import ModelError
from tests.engines.chat.scripted import HANG_UP, Raw, completion, error, numbered, scenes
from tests.fakes import write

KEY = "sk-made/up-for-this-test"
GOOD = scenes(["Dobranoc.", "Pada deszcz."])
ANSWER = json.dumps({"1": "Dobranoc.", "2": "Pada deszcz."})


@pytest.mark.parametrize(
    "fault",
    [error(429), error(500), error(503), Raw(502, "<html>"), HANG_UP, Raw(200, {"error": {"code": 429}})],
)
def test_a_passing_fault_is_retried(translate, server, fault):
    server.first(fault, fault)
    assert (translate().text, len(server.asked)) == (GOOD, 3)


def test_waits_grow_and_follow_the_server(server, monkeypatch):
    from subtrans.engines.chat.connection import Connection

    monkeypatch.setattr("subtrans.engines.chat.connection.FIRST_WAIT", 1)
    stop, waits, said = Event(), [], []
    stop.wait = waits.append
    server.first(error(500), error(500), error(429, retry_after="30"), Raw(200, "[]"))
    assert Connection(Endpoint(server.url), said.append).request("/models", None, stop) == []
    assert waits[0] <= 1 < waits[1] <= 2 and waits[2] == 30
    assert "trying again in 30 s" in said[0]


@pytest.mark.parametrize(
    ("fault", "requests", "cause"),
    [
        (error(401, "no key"), 1, "401 Unauthorized: no key (put the server's key in SUBTRANS_API_KEY)"),
        (Raw(404, {"error": "model 'm' not found"}), 1, "model 'm' not found (check --model"),
        (Raw(402, [{"error": {"message": "pay \x1b[2J up"}}]), 1, "pay [2J up"),
        (error(400, "something odd"), 1, "something odd"),
        (error(429, "You exceeded your current quota"), 1, "quota"),
        (error(429, retry_after="3600"), 1, "a wait of 3,600 s"),
        (Raw(200, "<html>", {"Content-Type": "text/html"}), 1, "a web page"),
        (Raw(200, {"error": "Unexpected endpoint"}), 1, "Unexpected endpoint"),
        (error(500, "out of memory"), 6, "out of memory"),
        (HANG_UP, 6, "broke off"),
    ],
)
def test_a_lasting_fault_ends_the_run_with_its_cause(cli, server, fault, requests, cause):
    for name in "ab":
        write(Path(f"{name}.srt"), scenes(*([text] for text in numbered(5))))
    server.script = lambda asked: fault
    ran = cli("translate", ".", "--tgt", "pl", "--server", server.url, "--model", "m", "--jobs", "1")
    assert (ran.status, len(server.asked), list(Path().glob("*.pl.*"))) == (1, requests, [])
    assert cause in ran.err


def test_a_dead_server(translate):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        ran = translate(url=f"127.0.0.1:{deaf.getsockname()[1]}")
    assert (ran.status, ran.text) == (1, None)
    assert "cannot reach the server at http://127.0.0.1" in ran.err and "refused" in ran.err


def test_a_silent_server(translate, server, monkeypatch):
    monkeypatch.setattr("subtrans.engines.chat.connection.REPLY_SECONDS", 0.05)
    over = Event()
    server.script = lambda asked: over.wait(30) and None
    ran = translate()
    over.set()
    assert ran.status == 1 and "did not answer" in ran.err


@pytest.mark.parametrize("key", [None, KEY])
def test_nothing_meant_for_openai_is_sent_and_no_proxy_is_used(translate, server, bystander, monkeypatch, key):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: Bearer private\nX-Team: private\nAccept: private")
    for name in ("OPENAI_BASE_URL", "http_proxy", "all_proxy"):
        monkeypatch.setenv(name, bystander.url)
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("SUBTRANS_API_KEY", f"{key}\n" if key else "")
    assert translate().text == GOOD
    assert "private" not in repr(server.asked)
    assert server.asked[0].headers.get("Authorization") == (key and f"Bearer {key}")


def test_a_redirect_is_not_followed(translate, server, bystander):
    server.first(error(307, location=f"{bystander.url}/chat/completions"))
    ran = translate()
    assert ran.status == 1 and f"points to {bystander.url}" in ran.err


@pytest.mark.parametrize(
    "echo",
    [
        error(401, f"Incorrect key {KEY}"),
        error(400, "x" * 490 + KEY),
        Raw(403, json.dumps({"headers": KEY}).replace("/", "\\/")),
        error(400, f"context length exceeded for {KEY}"),
        error(302, location="/login/" + KEY.replace("/", "%2F")),
        {"1": f"To {KEY}", "2": "Pada deszcz."},
    ],
)
def test_an_echoed_key_is_shown_and_kept_nowhere(translate, server, monkeypatch, tmp_path, echo):
    monkeypatch.setenv("SUBTRANS_API_KEY", KEY)
    server.script = lambda asked: echo
    ran = translate(options=["--report", "r.json", "--json"])
    assert "sk-made" not in ran.err + ran.out
    assert not any(b"sk-made" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


def test_a_key_that_cannot_be_one_is_not_shown(translate, server, monkeypatch):
    monkeypatch.setenv("SUBTRANS_API_KEY", "hunter\n2")
    ran = translate()
    assert (ran.status, server.asked) == (1, []) and "hunter" not in ran.err


@pytest.mark.parametrize("form", ["http://me:hunter2@{}/v1", "http://{}/v1?key=hunter2", "hunter2://{}", "{}hunter2"])
def test_a_url_with_a_secret_is_refused_unseen(translate, server, form):
    ran = translate(url=form.format(f"127.0.0.1:{server.server_port}"))
    assert (ran.status, server.asked) == (2, []) and "hunter2" not in ran.err


@pytest.mark.parametrize("form", ["{}", "http://{}/", "http://{}/v1/", " http://{}/v1/chat/completions"])
def test_the_url_as_people_write_it(translate, server, form):
    translate(url=form.format(f"127.0.0.1:{server.server_port}"))
    assert server.asked[0].path == "/v1/chat/completions"


def test_only_a_tunnel_to_another_machine_may_use_a_proxy():
    urls = ["https://llm.example/v1", "http://llm.example/v1", "https://localhost/v1", "https://[::1]:8/v1"]
    assert [Endpoint.of(url).may_use_proxy for url in urls] == [True, False, False, False]


@pytest.mark.parametrize(
    "options", [["--jobs", "2"], ["--server", ""], ["--server", "{}", "--jobs", "0"], ["--server-context", "9"]]
)
def test_wrong_options(cli, bystander, options):
    write(Path("film.srt"), GOOD)
    assert cli("translate", "film.srt", "--tgt", "de", *(each.format(bystander.url) for each in options)).status == 2


@pytest.mark.parametrize(("models", "status", "said"), [(["a"], 0, "model: a"), (["a", "b"], 2, "lists a, b")])
def test_the_model_may_be_left_out_if_there_is_only_one(cli, server, models, status, said):
    write(Path("film.srt"), scenes(["Good night."]))
    server.first(Raw(200, {"data": [{"id": name} for name in models]}))
    ran = cli("translate", "film.srt", "--tgt", "pl", "--server", server.url)
    assert ran.status == status and said in ran.err


@pytest.mark.parametrize(
    "reply",
    [
        f"Here you are:\n```json\n{ANSWER}\n```\nAnything else?",
        f'<think>Perhaps {{"1": "a", "2": "b"}}?</think>\n{ANSWER}',
        f'Perhaps {{"1": "a", "2": "b"}}?</think>{ANSWER}',
        f'{{"translations": {ANSWER}}}',
        completion([{"type": "thinking", "thinking": []}, {"type": "text", "text": ANSWER}]),
        Raw(200, {"choices": [{"message": {"content": ANSWER}}]}),
    ],
)
def test_the_answer_is_found_in_what_servers_put_around_it(translate, server, reply):
    server.first(reply)
    assert (translate().text, len(server.asked)) == (GOOD, 1)


@pytest.mark.parametrize(
    ("refused", "message", "instead"),
    [
        ('"max_tokens"', "Unsupported parameter. Use 'max_completion_tokens' instead.", '"max_completion_tokens"'),
        ('"temperature"', "'temperature' does not support 0.2 with this model", '"json_schema"'),
        ('"json_schema"', "This response_format type is unavailable now", '"json_object"'),
        ('"response_format"', "response_format is not supported", '"messages"'),
        ('"system"', "System role not supported", "You translate"),
    ],
)
def test_what_a_server_refuses_is_learnt_once(translate, server, refused, message, instead):
    server.script = lambda asked: error(400, message) if refused in json.dumps(asked.body) else None
    assert translate(["Good night."], ["It is raining."], options=["--jobs", "1"]).status == 0
    assert [asked.texts for asked in server.asked].count(["It is raining."]) == 1
    assert instead in json.dumps(server.asked[-1].body)


def test_a_model_whose_thinking_uses_up_the_reply_is_asked_not_to_think(translate, server):
    thinking = completion("", "length", reasoning="Let me see")
    server.script = lambda asked: None if asked.body.get("reasoning_effort") == "none" else thinking
    assert (translate().text, len(server.asked)) == (GOOD, 2)


def test_an_output_limit_that_comes_as_an_error_is_lifted(translate, server):
    limit = error(400, "Could not finish the message because max_tokens or model output limit was reached.")
    server.script = lambda asked: limit if "max_tokens" in asked.body else None
    assert translate().text == GOOD


def test_an_output_limit_that_cannot_be_lifted_shortens_the_question(translate, server):
    server.script = lambda asked: error(400, "The output limit was reached") if len(asked.texts) > 1 else None
    assert translate().text == GOOD


def test_an_answer_that_is_filed_as_reasoning_is_read(translate, server):
    server.script = lambda asked: completion("", reasoning_content=json.dumps(asked.answer))
    assert (translate().text, len(server.asked)) == (GOOD, 1)


def test_a_draft_amid_thoughts_is_no_answer(translate, server):
    server.script = lambda asked: completion("", reasoning_content=f"Perhaps {json.dumps(asked.answer)}, but no")
    assert translate().text is None


def test_waiting_behind_our_own_requests_is_no_silence(server, monkeypatch):
    now = 0
    monkeypatch.setattr(connection, "time", SimpleNamespace(monotonic=lambda: now))
    server.script = lambda asked: Raw(200, {})
    link = connection.Connection(Endpoint(server.url), print)
    now = connection.REPLY_SECONDS - 1
    link.request("/models", None, Event())
    now += 2
    assert link.patience(since=0) == connection.REPLY_SECONDS - 2
    now += connection.REPLY_SECONDS
    with pytest.raises(ModelError, match="did not answer"):
        link.patience(since=0)


def test_a_model_that_must_think_is_given_the_room(translate, server):
    def script(asked):
        if unknown := {"reasoning_effort", "chat_template_kwargs"} & asked.body.keys():
            return error(400, f"Unknown parameter: {min(unknown)}")
        return completion("<think>Let me see", "length") if "max_tokens" in asked.body else None

    server.script = script
    assert translate().text == GOOD
