"""Puts a hint into its three stages of words and lights."""

from collections.abc import Iterator
from itertools import groupby

from game.ideas import Hint, Slide, Trouble
from game.language import _, plural
from game.twofiftysix.ideas.choices import Choice
from game.twofiftysix.ideas.naming import insight_into
from game.twofiftysix.ideas.plans import Part
from game.twofiftysix.ideas.pointing import Pointing
from game.twofiftysix.ideas.reasons import ON_THE, listed
from game.twofiftysix.moves import Move, Side


def of_a_choice(choice: Choice) -> Hint:
    plan, move = choice.plan, choice.plan.win[0]
    opening = _("A real choice for this {crate}.", crate=plan.hook)
    if not (insight := insight_into(choice)):
        why = _(
            "No simple idea explains this one. A search finds a win after “{right}”, and none "
            "after “{wrong}”.",
            right=move.stacks_label,
            wrong=choice.losing[0].stacks_label,
        )
        return _plain(f"{opening} {_('One move wins, and another loses.')}", why, move)
    lit, why = insight.reason.lit, insight.reason.told(plan.hook)
    if choice.losing[0].is_merge and not choice.losing[-1].is_merge:
        why += " " + _("Park it {there}.", there=_(ON_THE[move.side]))
    pointing = Pointing(
        frozenset(part.aboard for part in lit if part.aboard),
        frozenset(part.coming for part in lit if part.coming),
    )
    look = Slide(
        f"{opening} {_('Look at the lit crates: when will each be needed?')}",
        f"{opening} {_where_to_look(lit, plan.drawn)}",
        pointing,
    )
    return Hint(insight.idea, look, (Slide(why, why, pointing),), _shown(move, pointing), (move,))


def of_an_open_way(win: list[Move]) -> Hint:
    why = plural(
        "A win is {n} move on, with no real choice on the way.",
        "A win is {n} moves on, with no real choice on the way.",
        len(win),
    )
    return _plain(_("There is a win from here, and it needs no trick."), why, win[0])


def of_a_routine(moves: list[Move]) -> Hint:
    """For a real choice that is too far off to speak of yet."""
    why = plural(
        "This way to a win has no real choice in its next {n} move.",
        "This way to a win has no real choice in its next {n} moves.",
        len(moves),
    )
    return _plain(_("There is a win from here, and no real choice yet."), why, moves[0])


def of_a_deep_position(move: Move) -> Hint:
    why = _(
        "A search finds a win after “{right}”. It cannot see far enough to judge the other moves.",
        right=move.stacks_label,
    )
    return _plain(_("There is a win from here."), why, move)


def of_no_step(words: str, trouble: Trouble | None, back_to: int | None = None) -> Hint:
    slide = Slide(words, words)
    return Hint(None, slide, (slide,), slide, trouble=trouble, back_to=back_to)


def _plain(look: str, why: str, move: Move) -> Hint:
    hook = Pointing()
    return Hint(
        None, Slide(look, look, hook), (Slide(why, why, hook),), _shown(move, hook), (move,)
    )


def _shown(move: Move, pointing: Pointing) -> Slide:
    words = _("{move}.", move=move.stacks_label)
    spoken = _("{move} ({typed}).", move=move.stacks_label, typed=move.value)
    return Slide(words, spoken, pointing._replace(move=move))


def _where_to_look(lit: set[Part], drawn: int) -> str:
    places = []
    for side in Side:
        aboard = sorted(part for part in lit if part.aboard and part.aboard[0] is side)
        if aboard:
            crates = listed([part.size for part in aboard])
            places.append(_("the {crates} {there}", crates=crates, there=_(ON_THE[side])))
    if coming := sorted(part.coming - drawn + 1 for part in lit if part.coming):
        places.append(
            plural(
                "crate {numbers} of the queue",
                "crates {numbers} of the queue",
                len(coming),
                numbers=listed([*_in_runs(coming)]),
            )
        )
    return _("Look at {places}.", places="; ".join(places))


def _in_runs(numbers: list[int]) -> Iterator[object]:
    """Three or more in a row are told as a range."""
    for _gap, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        row = [number for _place, number in run]
        yield from [f"{row[0]}–{row[-1]}"] if row[2:] else row
