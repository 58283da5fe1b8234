import http.client
import io
import json
import shlex
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from drawing import svg
from reading import texts
from serving import serving
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

import printkit
from printkit.core.resources import languages


def ask(server, path, body=None, **headers):
    with closing(http.client.HTTPConnection(server.removeprefix("http://"), timeout=60)) as connection:
        connection.request(
            "GET" if body is None else "POST", path, body, {k.replace("_", "-"): v for k, v in headers.items()}
        )
        response = connection.getresponse()
        return response.status, response.read(), response.headers


def post(server, query="", **fields):
    """The last line of the answer. A field is a text, or a file's name and text."""
    parts = {
        name: value if isinstance(value, str) else FileStorage(io.BytesIO(value[1].encode()), value[0])
        for name, value in fields.items()
    }
    boundary, body = encode_multipart(parts)
    _, answer, _ = ask(server, f"/api/builds?{query}", body, Content_Type=f"multipart/form-data; boundary={boundary}")
    return json.loads(answer.splitlines()[-1])


def test_a_pack_s_address_gives_the_command_line_s_bytes(server, cli):
    status, pdf, headers = ask(server, "/packs/wall-off.pdf?size=letter&seed=7&set.small=2")
    assert (status, headers["Content-Type"]) == (200, "application/pdf")
    assert pdf == cli("build", "wall-off", "--size=letter", "--seed=7", "--set=small=2", "-o", "-").stdout_bytes


def test_a_pack_s_address_takes_a_language_and_the_page_offers_each(server):
    assert ask(server, "/packs/flash-cards.pdf?language=fr")[1] == printkit.build("flash-cards", language="fr").pdf
    assert [code for code in languages() if f'<option value="{code}"'.encode() not in ask(server, "/")[1]] == []


def test_the_command_that_is_shown_gives_the_same_bytes(server, cli):
    query = "size=a5&seed=it's+%24+me&set.large=0&with=answers&ink=gray&copies=2&duplex=short"
    built = post(server, query, pack="wall-off")["result"]
    assert (
        ask(server, f"/api/builds/{built['id']}.pdf")[1]
        == cli(*shlex.split(built["command"])[1:], "-o", "-").stdout_bytes
    )


@pytest.mark.parametrize(
    ("path", "status", "expected"),
    [
        ("/packs/wall-off.pdf?set.small=x", 400, "from 0 to 1000"),
        ("/packs/wall-off.pdf?size=a9", 400, "the paper cannot be 'a9'"),
        ("/packs/wall-off.pdf?copies=<b>", 400, "not '<b>'"),
        ("/packs/flash-cards.pdf?data=private.csv", 400, "unknown setting 'data'"),
        ("/packs/walloff.pdf", 404, "did you mean 'wall-off'"),
        ("/packs/private.yaml.pdf", 404, "no pack named"),
        ("/packs/..%2Fprivate.yaml.pdf", 404, ""),
        ("/api/builds/nothing/1.png", 404, "too old"),
    ],
)
def test_bad_requests_get_plain_text(server, path, status, expected):
    answer = ask(server, path)
    assert answer[0] == status and expected in answer[1].decode() and answer[2]["Content-Type"].startswith("text/plain")


def test_other_sites_are_refused(server):
    assert ask(server, "/")[0] == 200
    assert ask(server, "/", Host="printkit.example")[0] == 403
    assert ask(server, "/api/builds", b"", Origin="http://printkit.example")[0] == 403
    assert ask(server, "/api/builds", b"", Origin="null")[0] == 403
    assert ask(server, "/api/builds", b"", Sec_Fetch_Site="cross-site")[0] == 403


@pytest.mark.parametrize(
    "keys",
    [
        "sections: [blocks: [cards: {data: private.csv, front: [text: a]}]]",
        "sections: [blocks: [image: ./private.csv]]",
        "fonts: private.csv\nsections: [blocks: [text: a]]",
    ],
)
def test_a_sent_layout_reads_nothing_from_the_disk(server, keys):
    (problem,) = post(server, layout=("a.yaml", f"printkit: 1\n{keys}"))["problems"]
    assert problem["message"] == "the file 'private.csv' was not sent with the layout"


def test_sent_files_are_used_and_names_stay_text(server):
    layout = "printkit: 1\nsections: [blocks: [cards: {data: sub/a.txt, front: [text: '${1}']}]]"
    built = post(server, layout=("../Ż; <b>.yaml", layout), files=("a.txt", "sent"))["result"]
    _, pdf, headers = ask(server, f"/api/builds/{built['id']}.pdf")
    assert texts(pdf)[0].startswith("sent") and headers["Content-Disposition"].endswith("%C5%BB%3B%20%3Cb%3E-a4.pdf")


def test_a_large_upload_is_refused_before_it_is_sent(server):
    assert ask(server, "/api/builds", b"", Content_Length=str(51 * 2**20))[0] == 413


def test_twenty_requests_at_once_each_get_their_own_bytes(server):
    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(lambda seed: ask(server, f"/packs/bingo.pdf?set.cards=2&seed={seed}")[1], range(20)))
    assert answers == [printkit.build("bingo", seed=seed, options={"cards": 2}).pdf for seed in range(20)]


def test_a_build_is_stopped_at_the_time_limit(tmp_path):
    with serving(tmp_path, "--time-limit", "3") as server:
        status, message, _ = ask(server, "/packs/wall-off.pdf?set.small=1000&set.large=1000&copies=2")
        assert status == 503 and b"limit of 3 seconds" in message
        assert ask(server, "/")[0] == 200


def test_a_port_that_is_taken(server, cli):
    done = cli("serve", "--no-browser", "--port", server.rpartition(":")[2])
    assert done.exit_code == 1 and "--port 0" in done.stderr


def test_a_sent_svg_is_drawn(server):
    layout, drawing = "printkit: 1\nsections: [blocks: [image: a.svg]]", svg('<circle r="9"/>')
    built = post(server, layout=("a.yaml", layout), files=("a.svg", drawing))["result"]
    expected = printkit.build("a.yaml", files={"a.yaml": layout.encode(), "a.svg": drawing.encode()})
    assert ask(server, f"/api/builds/{built['id']}.pdf")[1] == expected.pdf
