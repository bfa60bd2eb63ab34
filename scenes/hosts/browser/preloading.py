"""What is done once, for a snapshot, and then at no start: see `snapshots.js`."""

import gc
from importlib import import_module
from pathlib import Path

_ROOT = Path(__file__).parents[3]


def import_everything() -> None:
    """So no module may read the date, the player or chance as it is imported."""
    for path in sorted(_ROOT.rglob("*.pyc")):
        name = ".".join(path.relative_to(_ROOT).with_suffix("").parts)
        import_module(name.removesuffix(".__init__"))
    gc.collect()
    gc.freeze()
