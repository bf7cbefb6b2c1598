import httpx2
import pytest

from subtrans.errors import SubtransError
from tests.web.conftest import CAST


def test_only_the_page_itself_is_answered(studio):
    client, port = studio.start().client, studio.port
    answer = {"do": "person", "name": "Eve"}
    assert studio.site.address.startswith(f"http://127.0.0.1:{port}/")
    assert "default-src 'none'" in client.get("").headers["content-security-policy"]
    assert client.get("state", headers={"Host": f"localhost:{port}"}).status_code == 200
    for path in ("", "state", "wrong/state", "é/"):
        assert client.get(f"http://127.0.0.1:{port}/{path}").status_code == 403
    for headers in ({"Host": f"films.example:{port}"}, {"Origin": "http://films.example"}, {"Origin": "null"}):
        assert client.post("act", json=answer, headers=headers).status_code == 403
    assert studio.meta.read_text() == CAST


def test_no_other_file_is_served_and_bad_requests_are_refused(studio):
    client = studio.start().client
    for path in ("film.srt", "..%2Fapp.py", "static/main.js", "clip"):
        assert client.get(path).status_code == 404
    assert client.get("state?since=x").status_code == client.post("act", content=b"{").status_code == 400
    assert client.post("act", content=b" " * 200_000).status_code == 413


def test_the_browser_s_address_works_once(studio):
    site = studio.start().site
    with httpx2.Client(trust_env=False, follow_redirects=True) as client:
        assert client.get(site.ticket).url == site.address and client.get(site.ticket).status_code == 403


def test_a_port_that_is_taken(studio):
    port = studio.start().port
    from subtrans.web.server import listen

    with pytest.raises(SubtransError, match="choose another with --port"):
        listen(port)
