"""How a game of 256 is recorded and filed."""

from itertools import pairwise

from game.checks import choice
from game.errors import located
from game.history import History
from game.storage.codec import Figures, Heading
from game.storage.fields import Fields
from game.twofiftysix.dealer import is_daily
from game.twofiftysix.game import Game
from game.twofiftysix.messages import setup_label
from game.twofiftysix.setup import Mode, Setup, checked_player, checked_set


class Codec256:
    name = "256"
    outcome_file = "outcome.txt"

    def start(self, fields: Fields, seed: str | None, moves: list[str]) -> Game:
        player, numbers = fields.get("player", str), fields.list_of("set", int)
        with located("'player'"):
            checked_player(player)
        with located("'set'"):
            multiples = checked_set(numbers)
        mode = choice(Mode, fields.get("mode", str))
        setup = Setup(
            player, multiples, fields.get("target", int), fields.get("buffers", int), mode
        )
        draws = fields.list_of("draws", int)
        with located("'draws'"):
            return Game.start(setup, seed, draws)

    def opening(self, start: Game) -> dict[str, object]:
        setup = start.setup
        return {
            "mode": setup.mode,
            "player": setup.player,
            "set": list(setup.multiples),
            "target": setup.target,
            "buffers": setup.buffers,
        }

    def rolled(self, history: History[Game]) -> dict[str, object]:
        states = history.states
        seen = [states[0].total] + [b.total for a, b in pairwise(states) if b.drawn > a.drawn]
        return {"draws": seen + list(states[0].draws[len(seen) :])}

    def heading(self, start: Game) -> Heading:
        daily = start.seed if is_daily(start) else None
        return Heading(self.name, start.setup.mode, setup_label(start.setup), daily)

    def figures(self, history: History[Game]) -> Figures:
        return Figures(history.state.highest, history.position)

    def starts_helped(self, start: Game) -> bool:
        return False
