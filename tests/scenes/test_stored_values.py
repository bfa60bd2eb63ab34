"""Whatever is in the database, every screen opens and play goes on."""

import json
from pathlib import Path
from tempfile import mkdtemp

from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from tests.support.databases import DATABASE, install, opened, sql
from tests.support.driver import driving
from tests.support.screens import CLASSIC_256, SONAR, set_up

OPTIONS = [
    "theme", "language", "volume", "muted", "motion", "fullscreen", "maximised", "window_width",
    "window_height", "shading", "256.name", "256.set", "256.target", "256.buffers", "256.level",
    "battleship.level", "battleship.names", "battleship.sonar", "battleship.player1",
    "battleship.duel",
    "battleship.player2", "charts.level", "coached.256.stacks", "met.ferry",
]  # fmt: skip
TOUR = [
    "1 left h", "2 enter", "3 enter", "4 n esc q", "5 enter enter", "6 enter left",
    "7 enter r enter enter", "1 esc p v enter left",
    "1 esc p enter left", "1 esc p f enter", "3 esc n enter", "2 esc p f enter", "d 1 left",
    "d pageup", "o",
    *(f"s {'right ' * tab} tab enter" for tab in range(5)),
]  # fmt: skip

odd = st.sampled_from(
    ["", "x", "Al", "\0", "{0}", "0000-00-00", "9999-12-31", "won", "playing", "hard-0x0-s"]
)
plain = (
    odd | st.integers(-3, 100) | st.sampled_from([2**63 - 1, -(2**63), 1e308, 0.5, float("inf")])
)
stored = plain | st.binary(max_size=3)
in_json = st.recursive(
    plain | st.booleans() | st.none(), lambda inner: st.lists(inner, max_size=2), max_leaves=3
)
touring = settings(max_examples=10, suppress_health_check=list(HealthCheck))


def tour(monkeypatch, tmp_path, spoil):
    monkeypatch.chdir(mkdtemp(dir=tmp_path))
    install("database-1-streak.db")
    with opened() as store:
        store.flush()
    spoil()
    with driving(Path(), (800, 560)) as window:
        for route in TOUR:
            window.app.scenes.go_home()
            for key in route.split():
                window.press(key).wait(0)
        assert window.press("esc", "m", "esc").wait(0).text
    assert list(DATABASE.parent.glob("damaged-*")) == []


@touring
@given(st.data())
def test_fuzzed_rows(monkeypatch, tmp_path, data):
    def spoil():
        for table in ("Save", "Line", "Result", "Solved", "Opening", "Streak", "Helped", "ledger"):
            columns = [(row[1], row[3]) for row in sql(f"PRAGMA table_info({table})") if not row[5]]
            for (row,) in sql(f"SELECT rowid FROM {table}"):
                column, required = data.draw(st.sampled_from(columns))
                value = data.draw(stored if required else stored | st.none())
                if table != "Opening" or row % 4 == 0:
                    sql(f"UPDATE OR IGNORE {table} SET {column} = ? WHERE rowid = ?", value, row)

    tour(monkeypatch, tmp_path, spoil)


@touring
@given(st.fixed_dictionaries(dict.fromkeys(OPTIONS, in_json.map(json.dumps) | plain)))
@example({"256.name": '"Al"', "256.buffers": "3", "256.level": "100", "battleship.names": "[1]"})
def test_fuzzed_options(monkeypatch, tmp_path, options):
    def spoil():
        for name, value in options.items():
            sql("INSERT INTO Option (name, value, serial) VALUES (?, ?, 1)", name, value)

    tour(monkeypatch, tmp_path, spoil)


def test_the_answers_that_release_1_remembered_fill_the_set_up(tmp_path):
    install("database-1-streak.db")
    sql("UPDATE games SET status = 'lost'")
    with driving(tmp_path) as window:
        setup = window.press(CLASSIC_256, "enter").game.setup
        assert (setup.player, setup.multiples, setup.target, setup.buffers) == (
            "Zoë",
            (3, 9, 27),
            128,
            1,
        )
        game = set_up(window.press("esc", "m"), SONAR).press("enter", "enter").game
        assert (game.setup.level, game.player_ships[0].name) == ("hard", "Nemo")
