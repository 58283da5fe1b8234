import http.client
import io
import json
import mimetypes
import multiprocessing
import shlex
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing

import pytest
from drawing import svg
from PIL import Image
from reading import texts
from serving import serving
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart

import printkit
from printkit.core.resources import languages
from printkit.web.app import create_app
from printkit.web.workers import MOST_WORKERS, Workers

ENDLESS = "/packs/wall-off.pdf?set.small=1000&set.large=1000&copies=2&set.pick=lively"


def ask(server, path, body=None, **headers):
    with closing(http.client.HTTPConnection(server.removeprefix("http://"), timeout=60)) as connection:
        connection.request(
            "GET" if body is None else "POST", path, body, {k.replace("_", "-"): v for k, v in headers.items()}
        )
        response = connection.getresponse()
        return response.status, response.read(), response.headers


def post(server, files=None, task="build", **order):
    """The last line of the answer. `files` has a text for each name."""
    files = files or {}
    parts = [("files", FileStorage(io.BytesIO(text.encode()), "file")) for text in files.values()]
    boundary, body = encode_multipart(MultiDict([("order", json.dumps(order | {"files": list(files)})), *parts]))
    _, answer, _ = ask(server, f"/api/{task}", body, Content_Type=f"multipart/form-data; boundary={boundary}")
    return json.loads(answer.splitlines()[-1])


def pdf_of(server, answer):
    return ask(server, f"/api/made/{answer['result']['made']}")[1]


def test_the_browser_may_not_cache_pages_with_names(server):
    made = post(server, {"class.txt": "Ada\nBen\n"}, pack="maze", names="class.txt")["result"]["made"]
    for path in (f"/api/made/{made}", f"/api/made/{made}/1.png"):
        status, _, headers = ask(server, path)
        assert (status, headers["Cache-Control"]) == (200, "no-store")


def test_a_pack_that_takes_no_list_refuses_one_from_the_page(server):
    sent = post(server, {"words.csv": "cat\ndog\n"}, pack="sudoku", data="words.csv")
    assert "result" not in sent
    assert "this layout takes no list" in json.dumps(sent)


def test_a_pack_s_address_gives_the_command_line_s_bytes(server, cli):
    status, pdf, headers = ask(server, "/packs/wall-off.pdf?size=letter&seed=7&set.small=2")
    assert (status, headers["Content-Type"]) == (200, "application/pdf")
    assert pdf == cli("build", "wall-off", "--size=letter", "--seed=7", "--set=small=2", "-o", "-").stdout_bytes


def test_a_pack_s_address_takes_a_language_and_the_page_offers_each(server):
    assert ask(server, "/packs/flash-cards.pdf?language=fr")[1] == printkit.build("flash-cards", language="fr").pdf
    (menu,) = (each for each in json.loads(ask(server, "/catalog.json")[1])["settings"] if each["name"] == "language")
    assert set(languages()) <= dict(menu["choices"]).keys()


def test_the_command_that_is_shown_gives_the_same_bytes(server, cli):
    query = "size=a5&seed=it's+%24+me&set.large=0&with=answers&ink=gray&copies=2&duplex=short"
    built = post(server, settings=query, pack="wall-off")
    assert pdf_of(server, built) == cli(*shlex.split(built["result"]["command"])[1:], "-o", "-").stdout_bytes


@pytest.mark.parametrize(
    ("name", "quoted"),
    [("words.csv", "words.csv"), ("Q&A.csv", '"Q&A.csv"'), ("a,b.csv", '"a,b.csv"'), ("it's $5.csv", "'it''s $5.csv'")],
)
def test_the_command_is_quoted_for_windows(server, name, quoted):
    built = post(server, {name: "cat"}, pack="flash-cards", data=name, is_windows=True)
    assert built["result"]["command"] == f"printkit build flash-cards --data {quoted}"


@pytest.mark.parametrize(
    ("path", "status", "expected"),
    [
        ("/packs/wall-off.pdf?set.small=x", 400, "from 0 to 1000"),
        ("/packs/wall-off.pdf?size=a9", 400, "the paper cannot be 'a9'"),
        ("/packs/wall-off.pdf?copies=<b>", 400, "not '<b>'"),
        ("/packs/flash-cards.pdf?data=private.csv", 400, "unknown setting 'data'"),
        ("/packs/flash-cards.pdf?names=private.csv", 400, "unknown setting 'names'"),
        ("/packs/flash-cards.pdf?name-columns=Ada", 400, "unknown setting 'name-columns'"),
        ("/packs/walloff.pdf", 404, "did you mean 'wall-off'"),
        ("/packs/private.yaml.pdf", 404, "no pack named"),
        ("/packs/..%2Fprivate.yaml.pdf", 404, ""),
        ("/api/made/nothing/1.png", 404, "too old"),
    ],
)
def test_bad_requests_get_plain_text(server, path, status, expected):
    answer = ask(server, path)
    assert answer[0] == status and expected in answer[1].decode() and answer[2]["Content-Type"].startswith("text/plain")


def test_other_sites_are_refused(server):
    assert ask(server, "/")[0] == 200
    assert ask(server, "/", Host="printkit.example")[0] == 403
    assert ask(server, "/api/build", b"", Origin="http://printkit.example")[0] == 403
    assert ask(server, "/api/build", b"", Origin="null")[0] == 403
    assert ask(server, "/api/build", b"", Sec_Fetch_Site="cross-site")[0] == 403


@pytest.mark.parametrize(
    "keys",
    [
        "sections: [blocks: [cards: {data: private.csv, front: [text: a]}]]",
        "sections: [blocks: [image: ./private.csv]]",
        "fonts: private.csv\nsections: [blocks: [text: a]]",
    ],
)
def test_a_sent_layout_reads_nothing_from_the_disk(server, keys):
    (problem,) = post(server, {"a.yaml": f"printkit: 1\n{keys}"}, layout="a.yaml")["problems"]
    assert problem["message"] == "the file 'private.csv' was not sent with the layout"


def test_sent_files_are_used_however_many(server):
    layout = "printkit: 1\nsections: [blocks: [cards: {data: sub/a.txt, front: [text: '${1}']}]]"
    files = {"a.yaml": layout, "a.txt": "sent"} | {f"{number}.png": "x" for number in range(1500)}
    assert texts(pdf_of(server, post(server, files, layout="a.yaml")))[0].startswith("sent")


def test_a_large_upload_is_refused_before_it_is_sent(server):
    assert ask(server, "/api/build", b"", Content_Length=str(52 * 2**20))[0] == 413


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
    files = {"a.yaml": "printkit: 1\nsections: [blocks: [image: a.svg]]", "a.svg": svg('<circle r="9"/>')}
    expected = printkit.build("a.yaml", files={name: text.encode() for name, text in files.items()})
    assert pdf_of(server, post(server, files, layout="a.yaml")) == expected.pdf


def test_scripts_are_scripts_whatever_the_machine_calls_them():
    mimetypes.add_type("text/plain", ".js")
    with create_app(None).test_client().get("/static/main.js") as response:
        assert response.mimetype == "text/javascript"


def test_requests_that_are_given_up_free_their_workers(tmp_path):
    # Each would take minutes, which is longer than the last request waits.
    with serving(tmp_path, "--time-limit", "600") as server:
        with ExitStack() as stack:
            for _ in range(MOST_WORKERS):
                connection = stack.enter_context(closing(http.client.HTTPConnection(server.removeprefix("http://"))))
                connection.request("GET", ENDLESS)
            time.sleep(1)
        assert ask(server, "/packs/the-board.pdf")[0] == 200


def test_a_worker_that_dies_is_the_server_s_fault():
    with ExitStack() as stack, ThreadPoolExecutor(1) as pool:
        stack.callback((workers := Workers(60)).stop)
        client = create_app(workers).test_client()
        client.environ_base["waitress.client_disconnected"] = lambda: False
        answer = pool.submit(client.get, ENDLESS)
        while not wait([answer], timeout=0.5).done:
            for worker in multiprocessing.active_children():
                worker.kill()
        assert answer.result().status_code == 500 and "the build stopped" in answer.result().text
        assert client.get("/packs/the-board.pdf").status_code == 200


def test_a_pdf_that_the_page_gives_back_is_drawn_at_the_resolution_that_it_asks_for(server):
    def drawn(pdf, page):
        name = ask(server, "/api/made", pdf, Content_Type="application/pdf")[1].decode()
        status, png, _ = ask(server, f"/api/made/{name}/{page}")
        return Image.open(io.BytesIO(png)).size if status == 200 else status

    pdf = printkit.build("maze", "letter").pdf
    assert [drawn(pdf, page) for page in ("1.png", "1.png?dpi=288", "0.png", "2.png")] == [
        (816, 1056),
        (2448, 3168),
        404,
        404,
    ]
    assert drawn(b"no PDF", "1.png") == 404
