"""How a game of 256 is recorded."""

from dataclasses import replace
from itertools import pairwise

from game.checks import checked_player, choice
from game.errors import BadInputError, located
from game.fields import MAX_MOVES, Fields
from game.history import History
from game.language import _
from game.ranks import RULE_FORMAT, STACKS_RULES, rank_in, rule_in
from game.spec import Codec
from game.twofiftysix.game import Game
from game.twofiftysix.setup import NO_CARGO, Mode, Setup, checked_draws, checked_set
from game.work import Work

MAX_DEAL = 1000


class Codec256(Codec[Game]):
    def read(self, fields: Fields, seed: str | None, moves: list[str]) -> Work[Game]:
        setup = _setup_in(fields)
        if setup.mode is Mode.STACKS and fields.limited and fields.length("draws") > MAX_DEAL:
            raise BadInputError(_("a deal has at most {limit:,} draws", limit=MAX_DEAL))
        draws = fields.list_of("draws", int)
        yield None
        with located("'draws'"):
            checked_draws(draws, setup)
            # No game can reach those that are left out, and every save would copy them.
            start = Game.start(setup, seed, draws[: MAX_MOVES + 1])
        if start.stacked and (rank := rank_in(fields)):
            return replace(
                start, rank=rank, par=_par_in(fields), rule=rule_in(fields, STACKS_RULES)
            )
        return start

    def opening(self, start: Game) -> dict[str, object]:
        setup = start.setup
        return {
            "mode": setup.mode,
            "player": setup.player,
            "set": list(setup.multiples),
            "target": setup.target,
            "buffers": setup.buffers,
            **({"format": 2, "slots": list(setup.slots)} if setup.slots else {}),
            **({"format": 3} if setup.twisted else {}),
            **({"ferry": True} if setup.ferry else {}),
            **({"lean": setup.lean} if setup.lean else {}),
            **({"cargo": list(map(list, setup.cargo))} if any(setup.cargo) else {}),
            **({"rank": start.rank, "par": start.par} if start.rank else {}),
            **({"format": RULE_FORMAT, "rule": start.rule} if start.rule else {}),
        }

    def least_format(self, history: History[Game]) -> int:
        game = history.state
        return RULE_FORMAT if game.rule else 3 if game.setup.twisted else 1

    def random_results(self, history: History[Game]) -> dict[str, object]:
        states = history.states
        seen = [states[0].total] + [b.total for a, b in pairwise(states) if b.drawn > a.drawn]
        return {"draws": seen + list(states[0].draws[len(seen) :])}


def _setup_in(fields: Fields) -> Setup:
    player, numbers = fields.get("player", str), fields.list_of("set", int)
    has_slots = fields.get("format", int) >= 2 and "slots" in fields
    with located("'player'"):
        checked_player(player)
    if not has_slots:
        with located("'set'"):
            checked_set(numbers)
    return Setup(
        player,
        tuple(numbers),
        fields.get("target", int),
        fields.get("buffers", int),
        choice(Mode, fields.get("mode", str)),
        tuple(fields.list_of("slots", int)) if has_slots else None,
        "ferry" in fields and fields.get("ferry", bool),
        fields.get("lean", int) if "lean" in fields else None,
        _cargo_in(fields) if "cargo" in fields else NO_CARGO,
    )


def _cargo_in(fields: Fields) -> tuple[tuple[int, ...], ...]:
    barges = fields.list_of("cargo", list)
    return tuple(tuple(Fields({"cargo": each}).list_of("cargo", int)) for each in barges)


def _par_in(fields: Fields) -> int | None:
    par = fields.get("par", int) if "par" in fields else None
    if par is not None and not 1 <= par <= MAX_MOVES:
        with located("'par'"):
            raise BadInputError(_("it is from 1 to {most}", most=MAX_MOVES))
    return par
