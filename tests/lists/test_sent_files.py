from pathlib import Path

import pytest

import printkit
from printkit.core.files import Files

BOTH = {"animals/1.png": b"cat", "Fruit\\1.png": b"pear"}


def read(files, name, *folders):
    return files.read(files.find(name, [Path(), *map(Path, folders)]), 100)


def test_folders_tell_two_files_apart():
    files = Files(BOTH)
    assert [read(files, name) for name in ("animals/1.png", "./fruit/1.PNG")] == [b"cat", b"pear"]
    assert read(files, "1.png", "fruit") == b"pear"


@pytest.mark.parametrize(("sent", "asked"), [("1.png", "a/1.png"), ("a/1.png", "1.png"), ("C:\\x\\1.png", "a/1.png")])
def test_a_bare_name_is_enough_where_it_is_clear(sent, asked):
    assert read(Files({sent: b"cat"}), asked) == b"cat"


def test_one_file_never_stands_in_for_another():
    with pytest.raises(printkit.LayoutError, match=r"may mean 'animals/1.png' or 'fruit/1.png'"):
        read(Files(BOTH), "1.png")
    read(files := Files({"1.png": b"cat"}), "animals/1.png")
    with pytest.raises(printkit.LayoutError, match="are two files"):
        read(files, "fruit/1.png")
