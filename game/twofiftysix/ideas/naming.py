"""The named ideas, and which of them explains a choice."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.ideas import Idea
from game.language import later
from game.twofiftysix.ideas import merging, parking
from game.twofiftysix.ideas.choices import Choice
from game.twofiftysix.ideas.lessons import lesson
from game.twofiftysix.ideas.plans import Plan, Stay
from game.twofiftysix.ideas.reasons import Reason


def _idea(name: str, title: str, sentence: str) -> Idea:
    return Idea(name, title, sentence, partial(lesson, name))


KEEP_IT_CLEAR = _idea(
    "keep-it-clear",
    later("Keep it clear"),
    later("Don't bury a crate whose twin is on its way."),
)
STAIRCASE = _idea(
    "staircase",
    later("Staircase"),
    later("Park a crate on the next size up: they merge in a row, and need only one barge."),
)
BUILD_THE_TWIN = _idea(
    "build-the-twin",
    later("Build the twin"),
    later("Small crates add up to a twin. Keep clear the crate that they will match."),
)
DEAD_WEIGHT = _idea(
    "dead-weight",
    later("Dead weight"),
    later("Put a crate that you will never need where it blocks nothing."),
)
LEAVE_ROOM = _idea(
    "leave-room",
    later("Leave room"),
    later("Count the slots that the coming crates will need."),
)
WHICH_TWIN = _idea(
    "which-twin",
    later("Which twin"),
    later("When both barges match, merge from the one that you need to clear."),
)
MAKE_WAY = _idea(
    "make-way",
    later("Make way"),
    later("A crate that will wait long needs a barge where it buries nothing."),
)
HOLD_BACK = _idea(
    "hold-back",
    later("Hold back"),
    later("Refuse a merge when one of the pair is needed alone."),
)
FERRYS_ORDER = _idea(
    "ferrys-order",
    later("Ferry's order"),
    later("Load the ferry in the order in which its crates will merge."),
)
KEEP_LEVEL = _idea(
    "keep-level",
    later("Keep level"),
    later("Park so that the trim will allow the moves that you need later."),
)
IDEAS = (
    KEEP_IT_CLEAR,
    STAIRCASE,
    BUILD_THE_TWIN,
    DEAD_WEIGHT,
    LEAVE_ROOM,
    WHICH_TWIN,
    MAKE_WAY,
    HOLD_BACK,
    FERRYS_ORDER,
    KEEP_LEVEL,
)

_Finder = tuple[Idea, Callable[[Plan, Stay], Reason | None]]
# Where several fit, the first is the one to tell.
_OF_A_BARGE: tuple[_Finder, ...] = (
    (DEAD_WEIGHT, parking.no_twin),
    (KEEP_IT_CLEAR, parking.keep_it_clear),
    (DEAD_WEIGHT, parking.spare),
    (BUILD_THE_TWIN, parking.build_the_twin),
    (STAIRCASE, parking.staircase),
    (FERRYS_ORDER, parking.ferrys_order),
    (MAKE_WAY, parking.make_way),
    (KEEP_LEVEL, parking.keep_level),
    (LEAVE_ROOM, parking.leave_room),
)
_OF_A_REFUSAL: tuple[_Finder, ...] = ((HOLD_BACK, merging.hold_back), (KEEP_LEVEL, merging.ballast))
_OF_TWO_MERGES: tuple[_Finder, ...] = ((WHICH_TWIN, merging.which_twin),)


class Insight(NamedTuple):
    idea: Idea
    reason: Reason


def insight_into(choice: Choice) -> Insight | None:
    plan, wrong = choice.plan, choice.losing[0]
    if wrong.is_merge:
        finders = _OF_TWO_MERGES if plan.win[0].is_merge else _OF_A_REFUSAL
        crate = plan.in_line(wrong.side)[0]
    else:
        finders, crate = _OF_A_BARGE, plan.parked[0]
    found = (Insight(idea, reason) for idea, find in finders if (reason := find(plan, crate)))
    return next(found, None)
