from contextlib import closing

import pytest

from config.flags import Flags
from game.storage.store import Store
from scenes.screens.menu import MenuScene
from scenes.start import open_app


@pytest.mark.parametrize(
    "flags", [{"command": "256"}, {"command": "battleship"}, {"code": "charts-1"}]
)
def test_the_screen_that_flags_ask_for_is_there_before_the_first_frame(tmp_path, flags):
    with closing(Store(tmp_path)) as store:
        app = open_app(Flags(data_dir=tmp_path, language="en", **flags), store)
        with closing(app.display):
            assert not isinstance(app.scenes.top, MenuScene)
