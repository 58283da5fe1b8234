"""A seed keeps its mazes and their pictures, so that a key can be printed long after the sheets."""

import hashlib
import json
from pathlib import Path

import pytest
import yaml
from reading import items, texts

import printkit

FROZEN = yaml.safe_load(Path(__file__).with_name("seeded-mazes.yaml").read_text("utf-8"))


def summaries(level, shape, seed):
    result = printkit.build("maze", seed=seed, options={"level": level, "shape": shape, "count": 2}, copies=2)
    found = []
    for maze, text in zip(items(result, "maze"), texts(result.pdf), strict=True):
        content = json.dumps([maze[name] for name in ("cells", "start", "finish", "passages", "path")])
        (hero,) = (name for name in ("mouse", "bee", "rabbit", "rocket") if name in text)
        found.append(f"{maze['mark']} {hero} {hashlib.sha256(content.encode()).hexdigest()[:8]}")
    return found


@pytest.mark.parametrize("case", FROZEN, ids=lambda case: f"{case['level']}-{case['shape']}")
def test_a_seed_keeps_its_mazes(case):
    assert summaries(case["level"], case["shape"], case["seed"]) == case["mazes"]
