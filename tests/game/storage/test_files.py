"""Files at their limit, and what is said of a file that cannot be written."""

import errno
from pathlib import Path

import pytest

from game import BadInputError
from game.storage.files import deliver, read_limited


def test_a_file_may_be_exactly_as_large_as_its_limit():
    Path("file").write_bytes(b"1234")
    assert read_limited(Path("file"), 4, "4 bytes") == b"1234"
    with pytest.raises(BadInputError, match="limit of 3 bytes"):
        read_limited(Path("file"), 3, "3 bytes")


def test_a_missing_folder_is_made_however_deep():
    assert deliver("a.txt", "text", [Path("one/two")]).failure is None
    assert Path("one/two/a.txt").read_text() == "text"


@pytest.mark.parametrize(
    ("first", "cause"), [(OSError(errno.ENOSPC, "Disk full"), "Disk full"), (OSError(), "OSError")]
)
def test_when_no_folder_takes_a_file_the_first_ones_cause_is_told(monkeypatch, first, cause):
    errors = [first, OSError(errno.EACCES, "Not allowed")]

    def refuse(path, text, **options):
        raise errors.pop(0)

    monkeypatch.setattr("game.storage.files.write", refuse)
    delivery = deliver("a.txt", "text", [Path("one"), Path("two")])
    assert str(delivery) == f"a.txt could not be written ({cause})."
