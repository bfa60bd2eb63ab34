"""A whole mode, as small as one can be: take 1 or 2 at a time, and land on nothing."""

from dataclasses import dataclass, replace

from game import IllegalMoveError, Status
from game.catalog import Best, ModeSpec
from game.checks import whole_number
from game.spec import Codec, Dealer, Figures, Narrator, Report, Rules

SPEC = ModeSpec(
    "256", "countdown", "Countdown", "Land on nothing", "tests.support.countdown:RULES",
    Best.FASTEST_WIN, code="countdown",
)  # fmt: skip


@dataclass(frozen=True)
class Countdown:
    left: int
    seed: str | None

    mode_key = SPEC.key
    players_turn = True
    names = outcome = event = None

    @property
    def status(self):
        return Status.PLAYING if self.left else Status.WON

    def spelling(self, move):
        return str(whole_number(move))

    def play(self, move):
        if not 1 <= int(move) <= min(2, self.left):
            raise IllegalMoveError("take 1 or 2")
        return replace(self, left=self.left - int(move)), (move,)


class CountdownDealer(Dealer):
    def setup_from(self, answers):
        return whole_number(answers.target or "5")

    def deal(self, setup, seed, player=None):
        yield
        return Countdown(setup, seed)

    def setup_of(self, start):
        return start.left

    def setup_code(self, setup):
        return str(setup)

    def read_setup(self, code):
        return whole_number(code)

    def label(self, setup):
        return f"From {setup}"


class CountdownCodec(Codec):
    def read(self, fields, seed, moves):
        yield
        return Countdown(fields.get("from", int), seed)

    def opening(self, start):
        return {"mode": SPEC.name, "from": start.left}


class CountdownNarrator(Narrator):
    def picture(self, state):
        return f"{state.left} left"

    def prompt(self, state):
        return "Take:"

    def rules(self, state):
        return "Take 1 or 2."

    def summary(self, history):
        return {"left": history.state.left}

    def hint(self, history):
        yield
        return Report({"move": "1"}, "Take 1.")

    def ending(self, state):
        return "Lift-off."


RULES = Rules(
    CountdownDealer(),
    CountdownCodec(),
    CountdownNarrator(),
    lambda history, position, seat: history.states[position],  # it hides nothing
    lambda history: Figures(0, history.position),
)
