"""Classic 256 and Stacks, as the shared layers see them."""

from dataclasses import replace
from operator import attrgetter
from typing import cast

from game.checks import checked_player, given, whole_number
from game.errors import BadInputError
from game.history import History
from game.ideas import Stage
from game.language import _, later
from game.ranks import STACKS_RULES, Rank, WithRanks
from game.spec import Answers, Chapter, Dealer, Figures, Ladder, Narrator, Puzzle, Report, Rules
from game.state import Status
from game.twofiftysix import ladder, messages, ranked
from game.twofiftysix.coach import StacksCoach
from game.twofiftysix.codec import Codec256
from game.twofiftysix.dealer import prepare
from game.twofiftysix.game import Game
from game.twofiftysix.hints import advise
from game.twofiftysix.moves import Merged, Split
from game.twofiftysix.position import SeatView
from game.twofiftysix.setup import (
    DEFAULT_PLAYER,
    DEFAULT_SET,
    DEFAULT_TARGET,
    Mode,
    Setup,
    parse_set,
    parse_target,
)
from game.work import Work

_USUAL_STACKS_TARGET = 128
_DIFFICULTY_BY_TARGET = {64: 3, 128: 12, 256: 18}
"""Typical of free play, whose deals are too loose to grade one by one."""
_COACH = StacksCoach()


class _Dealer(Dealer[Game, Setup]):
    def __init__(self, mode: Mode, usual_target: int) -> None:
        self._mode = mode
        self._usual_target = usual_target

    def setup_from(self, answers: Answers) -> Setup:
        target = given("--target", answers.target, lambda text: parse_target(text, self._mode))
        return Setup(
            given("--name", answers.name, checked_player) or DEFAULT_PLAYER,
            given("--set", answers.set, parse_set) or DEFAULT_SET,
            target or self._usual_target,
            answers.buffers or 2,
            self._mode,
        )

    def deal(self, setup: Setup, seed: str, player: str | None = None) -> Work[Game]:
        return prepare(replace(setup, player=player or setup.player), seed)

    def setup_of(self, start: Game) -> Setup | None:
        return None if start.setup.slots else start.setup

    def label(self, setup: Setup) -> str:
        return messages.setup_label(setup)


class _ClassicDealer(_Dealer):
    code_parts = 3

    def setup_code(self, setup: Setup) -> str:
        return f"{'.'.join(map(str, setup.multiples))}-{setup.target}-{setup.buffers}"

    def read_setup(self, code: str) -> Setup:
        if len(parts := code.split("-")) != self.code_parts:
            raise BadInputError(_("it should look like {example}", example="2.4.8-256-2"))
        numbers = parse_set(parts[0].replace(".", ","))
        return Setup(DEFAULT_PLAYER, numbers, parse_target(parts[1]), whole_number(parts[2]))

    def setup_key(self, setup: Setup) -> str:
        # The order of a set changes a seed's draws, but not the odds.
        return self.setup_code(replace(setup, multiples=tuple(sorted(setup.multiples))))

    def same_game(self, start: Game, dealt: Game) -> bool:
        return all(draw == dealt.draw_at(index) for index, draw in enumerate(start.draws))


class _StacksDealer(_Dealer):
    def setup_code(self, setup: Setup) -> str:
        return str(setup.target)

    def read_setup(self, code: str) -> Setup:
        return Setup(target=parse_target(code, Mode.STACKS), mode=Mode.STACKS)

    def same_game(self, start: Game, dealt: Game) -> bool:
        setup = replace(start.setup, player=dealt.setup.player)
        return (setup, start.draws) == (dealt.setup, dealt.draws)


def _deal_ranked(rank: Rank, seed: str, player: str | None) -> Work[Game]:
    game = yield from ranked.deal(rank.number, seed, rank.rule)
    return replace(game, setup=replace(game.setup, player=player or DEFAULT_PLAYER))


class _Narrator(Narrator[Game, SeatView]):
    def picture(self, view: SeatView) -> str:
        return messages.picture(view)

    def prompt(self, view: SeatView) -> str:
        return _("Move (SL, SR, ML, MR):")

    def rules(self, view: SeatView) -> str:
        target = view.setup.target
        goal = _("Bring the game total to {target} before you run out of moves.", target=target)
        if view.stacked:
            split = _("park left or right: lower the crate onto that barge, and take the next")
            merge = _("merge left or right: add that barge's top crate, if it equals the hook's")
        else:
            split = _("split left or right: park the total there, and draw a new one")
            merge = _("merge left or right: add any tile of that buffer that equals the total")
        return f"{goal}\n  SL, SR       {split}\n  ML, MR       {merge}"

    def twists(self, view: SeatView) -> dict[str, str]:
        return messages.twists(view.setup)

    def announce(self, view: SeatView) -> str:
        return messages.describe(view.event)

    def ending(self, view: SeatView) -> str:
        fields = {"player": view.setup.player, "score": view.highest}
        if view.status is Status.WON:
            return _(
                "{player} has won the game, with the highest achieved score of {score}", **fields
            )
        return _("{player} has lost the game, with the highest achieved score of {score}", **fields)

    def summary(self, history: History[Game]) -> dict[str, object]:
        keys = ("status", "total", "left", "right", "highest", "outcome")
        return {key: getattr(history.state, key) for key in keys}

    def hint(self, history: History[Game]) -> Work[Report]:
        hint = yield from advise(history.state)
        data: dict[str, object] = {"move": hint.move, "reason": hint.reason}
        if not history.state.stacked:
            return Report(data | {"win_chance": hint.win_chance}, hint.reason)
        taught = yield from _COACH.hint(history)
        stages = [taught.told(stage) for stage in Stage]
        data |= {"winnable": hint.winnable, "solution": hint.solution, "twin": hint.twin}
        data |= {"idea": taught.idea.name if taught.idea else None, "stages": stages}
        return Report(data, "\n".join(dict.fromkeys(stages)))


def _view(history: History[Game], position: int, seat: int | None) -> SeatView:
    return history.states[position].seen(
        cast(Split | Merged | None, history.event_before(position))
    )


def _figures(history: History[Game]) -> Figures:
    return Figures(history.state.highest, history.position)


def _solution(start: Game) -> Work[list[str]]:
    return list(map(str, (yield from advise(start)).solution or ()))


def _blurb(number: int) -> str:
    target = ladder.puzzle(number).setup.target
    return _("Reach {target}. Par is {par} moves.", target=target, par=ladder.par(number))


_LADDER = Ladder(
    (
        Chapter(
            later("First cargo"),
            later("Small on large"),
            later("Park small crates on large ones, and the merges will chain."),
        ),
        Chapter(
            later("Narrow quay"),
            later("Few slots"),
            later("A merge on offer is not always the move. Sometimes, park the twin."),
        ),
        Chapter(
            later("Odd freight"),
            later("Other sets"),
            later("Some crates will never meet a twin. Put them where they block nothing."),
        ),
        Chapter(
            later("Deep water"),
            later("Long plans"),
            later("Read the whole deal first. The first moves decide the last."),
        ),
        Chapter(
            later("Ferry"),
            later("First on, first off"),
            later(
                "The right barge is a ferry: its oldest crate merges first. Load it small first."
            ),
        ),
        Chapter(
            later("Trim"),
            later("Keep level"),
            later("No move may put one barge too far ahead of the other, not even a merge."),
        ),
        Chapter(
            later("Salvage"),
            later("Dig it out"),
            later("The crates that you need are on board already. Free them from the top."),
        ),
    ),
    lambda number, player: ladder.puzzle(number, player or DEFAULT_PLAYER),
    _blurb,
    par=ladder.par,
    difficulty=ladder.difficulty,
)

CLASSIC = Rules(
    _ClassicDealer(Mode.CLASSIC, DEFAULT_TARGET), Codec256(), _Narrator(), _view, _figures
)
STACKS = CLASSIC._replace(
    dealer=WithRanks(_StacksDealer(Mode.STACKS, _USUAL_STACKS_TARGET), _deal_ranked, STACKS_RULES),
    ladder=_LADDER,
    par=attrgetter("par"),
    coach=_COACH,
    puzzle=Puzzle(
        held=lambda game, moves: (1 << moves) - 1,
        goal=lambda start: start.par or len(start.draws),
        solution=_solution,
        difficulty=lambda setup: _DIFFICULTY_BY_TARGET[setup.target],
    ),
)
