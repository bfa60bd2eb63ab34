"""What Battleship asks in the terminal, of one player or two."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from config import settings
from config.flags import Flags
from config.paths import locate
from game.battleship import Cell, Game, Seat, Setup, messages
from game.battleship.aiming.review import shots_of
from game.battleship.fleet import Shipyard
from game.battleship.setup import checked_rival, checked_seat_name
from game.catalog import ModeSpec
from game.language import _
from game.rng import given_or_new, new_seed
from game.sessions.session import Session
from game.work import finish
from scenes.terminal.console import ask, ask_name, cover, read_command, say
from scenes.terminal.questions import Questions


def _read_setup(spec: ModeSpec, flags: Flags) -> Setup:
    setup: Setup = spec.rules.dealer.setup_from(flags.answers)
    source = locate(settings.FILE_NAME, flags.settings)
    setup = replace(setup, settings=settings.read_settings(source.path))
    say(_("Settings: {file}", file=source))
    say(f"{_(messages.MODE_NAMES[setup.mode])}: {spec.rules.dealer.label(setup)}")
    return setup


def _place(yard: Shipyard, flags: Flags) -> Shipyard:
    size, ships = yard.setup.settings.size, yard.setup.settings.ships
    if flags.random_fleet:
        yard.scatter()
    else:
        say(_("Place your ships. (Starting with --random-fleet does it for you.)"))

    def place(index: int, text: str) -> None:
        yard.place(index, Cell.parse(text, size))

    while (index := yard.next_unplaced) is not None:
        question = _(
            "Name of ship {number} of {ships} (3 to 15 characters)", number=index + 1, ships=ships
        )
        ask_name(question, partial(yard.rename, index))
        question = _(
            "Cell for {ship} (x,y from 0 to {last})", ship=yard.names[index], last=size - 1
        )
        ask(question, partial(place, index))
    return yard


def _set_up(spec: ModeSpec, flags: Flags) -> Game:
    yard = _place(Shipyard(_read_setup(spec, flags), given_or_new(flags.seed)), flags)
    return Game.start(yard.setup, yard.seed, yard.fleet())


def _set_up_two(spec: ModeSpec, flags: Flags) -> Game:
    setup = _read_setup(spec, flags)
    first = ask_name(_("First player's name (1 to 16 characters)"), checked_seat_name)
    second = ask_name(_("Second player's name"), partial(checked_rival, first=first))
    return _place_both(setup, (first, second), given_or_new(flags.seed), flags)


def _place_both(setup: Setup, names: Sequence[str], seed: str, flags: Flags) -> Game:
    fleets = []
    for seat in Seat:
        if not flags.random_fleet:
            cover(messages.look_away(names, seat))
        fleets.append(_place(Shipyard(setup, seed, seat), flags).fleet())
    if not flags.random_fleet:
        cover(messages.both_may_look(names))
    return Game.between(setup, names, fleets)


def _after_a_match(session: Session[Game], flags: Flags) -> Game | None:
    game, names = session.state, session.state.names or ()
    while True:
        line = read_command(_("Type rematch, review 1, review 2 or export. Enter stops:"))
        match line.lower().split():
            case ["rematch"]:
                return _place_both(game.setup, names[::-1], new_seed(), flags)
            case ["export"]:
                say(finish(session.export()))
            case ["review", "1" | "2" as number]:
                for shot in shots_of(session.history, Seat(int(number) - 1)):
                    say(shot.caption(finish(shot.judge())))
            case _:
                return None


QUESTIONS = Questions(_set_up)
QUESTIONS_FOR_TWO = Questions(_set_up_two, encore=_after_a_match)
