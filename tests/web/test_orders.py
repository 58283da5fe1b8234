"""No request makes the server fail, however malformed it is."""

import io
import json
import random
from dataclasses import fields

import pytest

from printkit.web.app import create_app
from printkit.web.orders import WorkOrder
from printkit.web.tasks import TASKS

KEYS = [each.name for each in fields(WorkOrder)]
VALUES = [None, True, 5, -1, 10**30, 1.5, "a", [], ["a"], [5], [["a"]], [None], {}, {"a": "a"}, "\ud800", ["\udc00"]]
TEXTS = [
    "",
    "a",
    "a.yaml",
    "a.zip",
    "b.csv",
    "/",
    "..",
    "\0",
    "a\n",
    "é" * 300,
    "%",
    "=&=",
    "size=%ff",
    "set.=",
    "copies=-1",
]
FILES = {"a.yaml": b"printkit: 1\nsections: [blocks: [text: a]]", "a.zip": b"PK", "b.csv": b"cat\ndog"}


class InThisProcess:
    def steps(self, task, order):
        yield task(order, None)

    def add_spare(self):
        pass


@pytest.fixture(scope="module")
def post():
    app = create_app(InThisProcess())
    app.testing = True

    def answer(task, order, contents=()):
        text = order if isinstance(order, str) else json.dumps(order)
        files = [(io.BytesIO(each), "file") for each in contents]
        response = app.test_client().post(f"/api/{task}", data={"order": text, "files": files})
        return response.status_code, json.loads(response.text.splitlines()[-1])

    return answer


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ('{"pack":5}', "'pack' has the wrong kind of value"),
        ('{"pack":"maze","fonts":"a"}', "'fonts' has the wrong kind of value"),
        ('{"pack":"maze","players":true}', "'players' has the wrong kind of value"),
        ('{"pak":"maze"}', "it has the unknown key 'pak'"),
        ('{"files":["a"]}', "'files' does not name each file that was sent"),
        ('{"pack":"\\ud800"}', "it is not valid JSON"),
        ("[]", "it is not a JSON object"),
        pytest.param("[" * 100_000, "it is not valid JSON", id="deep"),
    ],
)
def test_a_malformed_order_is_refused_with_its_reason(post, order, reason):
    status, answer = post("build", order)
    assert (status, answer["problems"][0]["message"]) == (400, f"printkit cannot read this request, since {reason}")


@pytest.mark.parametrize("task", TASKS)
def test_each_key_refuses_the_values_of_other_types(post, task):
    for key in KEYS:
        for value in (1.5, [5], {"a": "a"}):
            status, answer = post(task, {key: value})
            assert status == 400 and f"'{key}'" in answer["problems"][0]["message"]


@pytest.mark.parametrize("task", TASKS)
def test_a_random_order_gets_a_result_or_a_problem(post, task):
    chance = random.Random(task)
    for _ in range(40):
        sent = {
            chance.choice([name, name, name, *TEXTS[:3], chance.choice(TEXTS)]): each for name, each in FILES.items()
        }
        order = {"files": list(sent), "layout": chance.choice(["a.yaml", ""])}
        for key in chance.sample(KEYS, chance.randint(0, 3)):
            text = chance.choice(TEXTS)
            order[key] = chance.choice([text, text, text, [text], chance.choice(VALUES)])
        status, answer = post(task, order, sent.values())
        assert (status == 200 and "result" in answer) or (status in (200, 400) and answer["problems"][0]["message"])
