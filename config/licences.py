"""The licences that come with this copy of the game, as one text."""

import sys
from pathlib import Path

_ROOT = Path(getattr(sys, "_MEIPASS", Path(__file__).parents[1]))


def text() -> str:
    """A stand-alone build carries its libraries' too; elsewhere each package has its own."""
    bundled = sorted(path for path in (_ROOT / "licences").rglob("*") if path.is_file())
    own = ("LICENSE", "split_and_sink-*/licenses/LICENSE", "sprites/assets/fonts/*.txt")
    paths = bundled or [path for pattern in own for path in _ROOT.glob(pattern)]
    return "\n\n".join(
        f"=== {path.relative_to(_ROOT).as_posix()} ===\n\n{path.read_text('utf-8', 'replace')}"
        for path in paths
    )
