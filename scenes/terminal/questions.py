"""What a mode asks in the terminal, before and after a game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from config.flags import Flags
from game.catalog import ModeSpec
from game.rng import given_or_new
from game.sessions.session import Session
from game.state import State
from game.work import finish


def _from_the_flags(spec: ModeSpec, flags: Flags) -> State:
    dealer = spec.rules.dealer
    state: State = finish(dealer.deal(dealer.setup_from(flags.answers), given_or_new(flags.seed)))
    return state


class Questions(NamedTuple):
    set_up: Callable[[ModeSpec, Flags], State] = _from_the_flags
    player: Callable[[Flags], str | None] = lambda flags: None
    """Who plays a game that a code or a date has set up."""
    encore: Callable[[Session[Any], Flags], State | None] = lambda session, flags: None
    """After an ending: the next game, if there is to be one."""
