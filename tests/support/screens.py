"""How to reach every screen, for the layout tests, the gallery and the README's picture.

Each `screens_of_*.py` beside this file adds its own to `SCREENS`.
"""

from datetime import timedelta
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from config.flags import Flags
from game import battleship, clock, twofiftysix
from game.battleship import Settings, computer_shot
from game.battleship.charts.hints import advise
from game.catalog import mode_at
from game.progress.facts import Moved
from game.ranks import Rank
from game.sessions import opening
from game.sessions.activities import LadderPuzzle
from game.sessions.daily import Daily
from game.sessions.voyage import OpenSea, open_sea
from game.squall import new_game as squall_game
from game.squall.puzzles import answer
from game.work import finish
from scenes.modes import screens_of
from scenes.online.connection import set_own_name
from tests.support.games import after, begin, duel, par_moves, play, worst_moves
from tests.support.rooms import LINK, Switchboard


def into(key):
    """For `Driver.press`: into that mode, where the player was, however the menu leads there."""
    return lambda driver: driver.app.router.enter(mode_at(key))


def _among_friends(driver):
    driver.app.router.friends()


STACKS, CHARTS, SONAR, SQUALL = map(
    into, ("256/stacks", "battleship/charts", "battleship/sonar", "squall/squall")
)
FRIENDS = _among_friends
CLASSIC_256, CLASSIC = "34"
"""Their keys on the menu."""
LONG_NAMES, WIDEST_NAMES = ("BEN MAXIMILIANUS", "ADA WILHELMINA-M"), ("W" * 16, "M" * 16)
FLEETS = ([(0, 0, 2), (4, 5, 1), (6, 2, 3)], [(1, 6, 2), (5, 5, 1), (3, 1, 3)])


def sea_map(driver, key="256/stacks"):
    driver.app.router.voyage(mode_at(key))
    return driver.wait(0)


def daily(driver, key="256/stacks"):
    """Today's."""
    driver.app.router.start(Daily(mode_at(key), str(clock.today())))
    return driver.wait(0)


def set_up(driver, key):
    """From inside a mode."""
    return driver.press(key, "esc", "n").wait(0)


def stacks(driver, target=128):
    setup = twofiftysix.Setup("Ada", target=target, mode="stacks")
    return driver.begin(twofiftysix.new_game(setup, "k7m2"))


def classic(driver, name="Ada", **setup):
    return driver.begin(twofiftysix.new_game(twofiftysix.Setup(name, **setup), "k7m2"))


def battle(driver, size=8, ships=4, mode="sonar", rounds=0, level="normal", seed="harbour"):
    setup = battleship.Setup(Settings(size, True, False, ships), mode, level)
    table = driver.begin(battleship.Game.start(setup, seed))
    for _ in range(rounds):
        table.playback.finish_showing()
        if not driver.game.status.over:
            table.fire(computer_shot(driver.game))
    driver.wait()
    return table


def chart(driver, code, steps):
    table = driver.start(code)
    for _ in range(steps):
        if hint := finish(advise(driver.game)):
            table.playback.move(hint.move)
    return driver.wait()


def solve(session):
    """Win a puzzle of either kind, with no help."""
    game = session.state
    if session.spec.game == "256":
        moves = twofiftysix.solve(game)
    else:
        moves = [f"ship {cell}" for cell in game.chart.grid.cells_in(game.fleet)]
    for move in moves:
        session.play(move)
    return session


def along_a_win(driver, code, moves):
    driver.start(code)
    return driver.play(twofiftysix.solve(driver.game)[:moves]).wait()


def stacks_lost(driver):
    stacks(driver)
    return driver.play(worst_moves(driver.game)).wait()


def _placing(driver):
    driver.press(CLASSIC, "f3", "enter", "enter", "right", "down", "n").type("W" * 15)
    driver.press("enter", "enter")


def _wrong_file(driver):
    path = Path(driver.app.flags.out_dir) / "wrong.txt"
    path.parent.mkdir(exist_ok=True)
    path.write_text("5,ture,false,3")
    spec = mode_at("battleship/classic")
    driver.app.open(screens_of(spec).set_up(driver.app, spec, Flags(settings=path)))
    driver.wait(0)


def own_file(driver, name, text):
    """Drops it on the screen."""
    path = Path(driver.app.flags.out_dir) / "inbox" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    driver.post_drop(path)
    return driver.wait(0.2)


def a_week_of_play(driver):
    store = driver.app.store
    for key, solved in (("256/stacks", 13), ("battleship/charts", 3)):
        spec = mode_at(key)
        starts = [LadderPuzzle(spec, number) for number in range(1, solved + 1)]
        starts += [Daily(spec, str(clock.today() - timedelta(days))) for days in range(solved // 3)]
        for start in starts:
            session = finish(opening.begin_anew(start, store))
            if start.filed.daily:
                store.write(Moved(spec.key, start.day))
            if start.filed.puzzle in (4, 13):
                session.note_hint()
            solve(session)
    for seed in range(14):
        setup = battleship.Setup(Settings(8 if seed % 4 else 6, False, False, 4), "sonar")
        session = begin(battleship.Game.start(setup, str(seed)), store)
        while not session.state.status.over:
            play(session, [computer_shot(session.state)])
    play(finish(opening.begin_anew(LadderPuzzle(mode_at("256/stacks"), 16), store)), "SL")
    battle(driver, rounds=3)
    return driver.press("esc", "m").wait()


def a_voyage(driver):
    store, spec = driver.app.store, mode_at("256/stacks")
    for number in range(12):
        leg = driver.read(open_sea, spec) if number else OpenSea(spec, Rank(4), "k7m2")
        session = finish(opening.begin_anew(leg, store))
        if number % 4 == 2:
            session.give_up()
        else:
            play(session, par_moves(session.state))
    return driver.press("s", "esc").wait()


def squall(driver, outcomes=""):
    """`outcomes` has a + for each puzzle to solve, and a - for each to skip."""
    table = driver.start("squall-k7m2")
    for outcome in outcomes:
        for move in answer(driver.game.puzzle) if outcome == "+" else ["skip"]:
            table.playback.move(move)
        driver.wait(0.3 if outcome == "+" else 1.3)
    return driver


SONAR_ROOM = {"mode": "sonar", "size": 8, "ships": 4, "multiple_hits": False}
BENS_FLEET = ["1,6", "5,5", "3,1", "7,0"]


def rooms_line(driver):
    """From the menu and back: what More games says of the player's rooms."""
    line = driver.press("m").button("With a friend").detail
    driver.press("esc")
    return line


def invite(driver, race=False, **network):
    """Gives the switchboard, with the driver in the room that it has made."""
    board = Switchboard(driver, **network)
    set_own_name(driver.app.options, "Ada")
    driver.press(FRIENDS, "i")
    if race:
        driver.scene.form.widgets[1].value = "squall"
    driver.press("enter").wait(0.3)
    return board


def online_duel(driver):
    """Gives the switchboard and Ben. Both have placed, and the driver fires first."""
    board = invite(driver)
    ben = board.friend().act("place", ships=BENS_FLEET)
    driver.wait(0.3).press("enter").wait(0.3)
    return board, ben


def _online_shots(driver, cells):
    board, ben = online_duel(driver)
    for number, cell in enumerate(cells):
        driver.fire(cell).wait(0.3)
        if ben.state["to_move"] == 1:
            ben.move(f"{number},3")
        driver.wait(0.3)
    driver.wait()
    return board, ben


def online_race(driver, names=("Ben", "Cleo")):
    board = invite(driver, race=True)
    rivals = [board.friend(name) for name in names]
    driver.wait(0.3).press("enter").wait(3)
    board.tick()
    driver.wait(0.7)
    return board, rivals


def run_ahead(friend, puzzles):
    """Solves so many more of its race."""
    for _ in range(puzzles):
        run = after(
            squall_game(friend.state["code"].removeprefix("squall-")), friend.state["moves"]
        )
        friend.move(*answer(run.puzzle))


def _racing(driver, names=("Ben", "Cleo")):
    _board, rivals = online_race(driver, names)
    for number, rival in enumerate(rivals):
        run_ahead(rival, 5 - number % 4)
    driver.play(answer(driver.scene.playback.history.state.puzzle)).wait()
    return rivals


def _race_over(driver):
    for rival in _racing(driver, ["W" * 16, *"BCDEFG"]):
        rival.act("resign")
    driver.press("esc", "q", "y")


def _invited(driver):
    Switchboard(driver).friend("Ben", SONAR_ROOM)
    driver.app.router.open_code(LINK)
    return driver.wait(0.3)


def _line_down(driver):
    board, _ben = _online_shots(driver, ["3,3"])
    board.down = True
    board.cut_all()


def _duel(driver, shots, size=8, names=("Ada", "Ben")):
    driver.begin(duel(*FLEETS, size=size, names=names))
    return driver.fire(*shots).wait()


def _duel_won(driver, **how):
    hits = [f"{x},{y}" for x, y, hull in FLEETS[1] for _ in range(hull)]
    return _duel(
        driver, [shot for x, hit in enumerate(hits) for shot in (hit, f"{x},7")][:-1], **how
    )


SCREENS = {
    "options": lambda driver: driver.press("o"),
    "256-setup": lambda driver: driver.press(CLASSIC_256).type("Al"),
    "256-own-file": lambda driver: own_file(driver.press(CLASSIC_256), "sets.txt", "3,5,7").wait(5),
    "squall-first": squall,
    "squall-chart": lambda driver: squall(driver, "+++-+++"),
    "squall-stacks": lambda driver: squall(driver, "+++-++++++++++++++"),
    "squall-rules": lambda driver: squall(driver).press("f1"),
    "squall-end": lambda driver: squall(driver, "+++-++-++-").press("esc", "q"),
    "squall-skipped": lambda driver: squall(driver, "+" * 7 + "-" * 21),
    "battleship-setup": lambda driver: driver.press(CLASSIC),
    "sonar-setup": lambda driver: set_up(driver, SONAR),
    "wrong-file": _wrong_file,
    "placing": _placing,
    "placing-50": lambda driver: (
        own_file(driver.press(CLASSIC), "big.txt", "50,yes,no,60").press("enter", "r").wait(5)
    ),
    "battle": lambda driver: battle(driver, 5, 3, "classic", rounds=9),
    "battle-1": lambda driver: battle(driver, 1, 1, "classic"),
    "battle-50": lambda driver: battle(driver, 50, 60, rounds=60),
    "battle-rules": lambda driver: driver.press(CLASSIC, "f1"),
    "sonar-first": lambda driver: driver.press(SONAR),
    "sonar": lambda driver: battle(driver, rounds=8),
    "sonar-hint": lambda driver: (battle(driver, 10, 5, rounds=2), driver.press("h")),
    "sonar-rules": lambda driver: driver.press(SONAR, "f1"),
    "sonar-end": lambda driver: battle(driver, 10, 5, rounds=99, level="hard"),
    "sonar-won": lambda driver: battle(driver, rounds=99, level="easy", seed="pier"),
    "battle-end": lambda driver: battle(driver, 5, 3, "classic", rounds=99),
    "sonar-review": lambda driver: (battle(driver, rounds=99), driver.press("v", "right", "right")),
    "friends": lambda driver: driver.press(FRIENDS),
    "friends-rooms": lambda driver: (
        _online_shots(driver, ["3,3"]),
        driver.press("esc", "m", FRIENDS),
    ),
    "invite": lambda driver: driver.press(FRIENDS, "i"),
    "invited": _invited,
    "room-waiting": lambda driver: invite(driver, addresses=("192.168.1.20", "10.8.0.3")),
    "room-lonely": lambda driver: (
        invite(driver, no_page="npm: 127."),
        driver.wait(46),
    ),
    "room-placing": lambda driver: invite(driver).friend(),
    "room-away": lambda driver: (invite(driver).friend().leave(), driver.wait(0.3).press("enter")),
    "room-duel": lambda driver: _online_shots(driver, ["3,3", "5,5", "0,0"]),
    "room-down": _line_down,
    "room-won": lambda driver: _online_shots(driver, BENS_FLEET)[1].act("rematch"),
    "room-freeing": lambda driver: (
        invite(driver, race=True).friend("W" * 16),
        driver.wait(0.3).press("f"),
    ),
    "room-moved": lambda driver: (
        _invited(driver).press("enter").wait(0.3),
        driver.app.router.open_code(LINK.replace(".20:", ".77:")),
    ),
    "race-lobby": lambda driver: invite(driver, race=True).friend(),
    "race": _racing,
    "race-over": _race_over,
    "duel-setup": lambda driver: driver.press(FRIENDS, "h"),
    "duel-cover": lambda driver: driver.press(FRIENDS, "h", "enter"),
    "duel-placing": lambda driver: driver.press(FRIENDS, "h", "enter").wait().press("enter", "r"),
    "duel": lambda driver: _duel(driver, ["3,3", "2,2", "3,1", "6,6", "5,5"]),
    "duel-end": _duel_won,
    "duel-long-names": lambda driver: _duel(driver, ["3,3", "2,2"], names=LONG_NAMES),
    "duel-widest-names": lambda driver: _duel(driver, ["3,3"], names=WIDEST_NAMES),
    "duel-10-end": lambda driver: _duel_won(driver, size=10, names=LONG_NAMES),
    "duel-10-review": lambda driver: _duel_won(driver, size=10).press("v", "right"),
    "duel-review": lambda driver: _duel_won(driver).press("v", "p", "right"),
}

for _module in iter_modules([str(Path(__file__).parent)]):
    if _module.name.startswith("screens_of_"):
        import_module(f"tests.support.{_module.name}")
