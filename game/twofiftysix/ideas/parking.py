"""The ideas that choose a barge. Each is a way in which the wrong one would spoil a win.

Each gives its reason only if all that the sentence says holds in the plan of that win.
"""

from game.language import later
from game.twofiftysix.ideas.plans import Plan, Stay
from game.twofiftysix.ideas.reasons import Reason


def keep_it_clear(plan: Plan, crate: Stay) -> Reason | None:
    if not (top := _buried_by(plan, crate)) or top.twin[1:]:
        return None
    sentence = later(
        "The {other} {there} has a twin coming, and can merge before this {crate} is needed. "
        "Don't bury it."
    )
    return Reason(sentence, top.side, top, twin=top.twin)


def build_the_twin(plan: Plan, crate: Stay) -> Reason | None:
    if not (top := _buried_by(plan, crate)):
        return None
    sentence = later(
        "{parts} will make a twin for the {other} {there} before this {crate} is needed. "
        "Don't bury it."
    )
    return Reason(sentence, top.side, top, twin=top.twin)


def no_twin(plan: Plan, crate: Stay) -> Reason | None:
    if not ((top := _buried_by(plan, crate)) and crate.spare and plan.hook_has_no_twin()):
        return None
    sentence = later(
        "Nothing can make a twin for this {crate}. It would bury the {other} {there} for good."
    )
    return Reason(sentence, top.side, top)


def spare(plan: Plan, crate: Stay) -> Reason | None:
    if not crate.spare:
        return None
    if top := _buried_by(plan, crate):
        sentence = later(
            "You can win without this {crate}, using the {other} {there}. Don't bury that for good."
        )
        return Reason(sentence, top.side, top)
    if rival := _rival_of(plan, crate):
        sentence = later(
            "You can win without this {crate}. On the ferry it would block the coming {coming} "
            "for good."
        )
        return Reason(sentence, rival.side, coming=(rival,))
    return None


def staircase(plan: Plan, crate: Stay) -> Reason | None:
    step, rival = plan.top(crate.side), _rival_of(plan, crate)
    if not (step and rival) or crate.spare or step.leaves != crate.leaves + 1:
        return None
    sentence = later(
        "The coming {twin} merges this {crate} and the {other} {there} in a row. Stacked, they "
        "leave a barge for the {coming}."
    )
    return Reason(sentence, step.side, step, (rival,), crate.twin)


def make_way(plan: Plan, crate: Stay) -> Reason | None:
    top, wrong = plan.top(crate.side), crate.side.other
    if not top or plan.is_ferry(wrong):
        return None
    for rival in plan.joining(crate, wrong):
        if rival.leaves > top.leaves:
            sentence = later(
                "The coming {coming} will wait longer than this {crate} and the {other} {there}. "
                "Stack them, so it buries neither."
            )
            return Reason(sentence, top.side, top, (rival,))
    return None


def ferrys_order(plan: Plan, crate: Stay) -> Reason | None:
    wrong, rival = crate.side.other, _rival_of(plan, crate)
    if plan.is_ferry(crate.side) and rival:
        sentence = later(
            "On the left, the coming {coming} would bury this {crate}. On the ferry, nothing "
            "gets in front of it."
        )
        return Reason(sentence, wrong, coming=(rival,))
    if not plan.is_ferry(wrong):
        return None
    if ahead := next((stay for stay in plan.aboard[wrong] if stay.leaves > crate.leaves), None):
        sentence = later(
            "This {crate} gets its twin while the ferry's {other} still waits. "
            "On the ferry it would be stuck behind."
        )
        return Reason(sentence, wrong, ahead, twin=crate.twin)
    if rival:
        sentence = later(
            "The coming {coming} will take the ferry, and merge before this {crate}. "
            "Don't get in front of it."
        )
        return Reason(sentence, wrong, coming=(rival,), twin=rival.twin)
    return None


def keep_level(plan: Plan, crate: Stay) -> Reason | None:
    if not plan.setup.lean:
        return None
    wrong = crate.side.other
    for number, move in enumerate(plan.win):
        if not crate.waits_at(number):
            break
        heavy, light = plan.load(wrong, number), plan.load(crate.side, number)
        if plan.setup.in_trim(len(heavy) + 1, len(light) - 1):
            continue
        if move.is_merge:
            merged = plan.load(crate.side, number - 1)[-1]
            sentence = later(
                "With this {crate} {there}, a later merge of {other}+{other} from the other barge "
                "would break the trim."
            )
            return Reason(sentence, wrong, merged, twin=merged.twin)
        sentence = later(
            "The coming {coming} needs a place {there}. With this {crate} there too, "
            "it would break the trim."
        )
        return Reason(sentence, wrong, coming=(heavy[-1],))
    return None


def leave_room(plan: Plan, crate: Stay) -> Reason | None:
    wrong = crate.side.other
    for stay in plan.parked[1:]:
        if not crate.waits_at(stay.arrives):
            break
        coming = tuple(each for each in plan.load(stay.side, stay.arrives) if each.arrives > 0)
        staying = sum(each.waits_at(stay.arrives) for each in plan.aboard[wrong])
        if staying + len(coming) < plan.slots(wrong):
            continue
        if stay.side is not wrong:
            sentence = later(
                "This {crate} will share a barge with the coming {coming}. "
                "There are too few slots for that {there}."
            )
            return Reason(sentence, wrong, coming=coming)
        if not plan.is_ferry(crate.side) and coming[0].leaves > crate.leaves:
            sentence = later(
                "This {crate} must stay clear for its twin, so the coming {coming} will fill the "
                "barge {there}."
            )
            return Reason(sentence, wrong, coming=coming, twin=crate.twin)
        sentence = later(
            "While this {crate} waits, the coming {coming} will fill the barge {there}. Leave room."
        )
        return Reason(sentence, wrong, coming=coming)
    return None


def _buried_by(plan: Plan, crate: Stay) -> Stay | None:
    """The top of the wrong barge, if it leaves before this crate does."""
    top = plan.top(crate.side.other)
    return top if top and top.leaves < crate.leaves else None


def _rival_of(plan: Plan, crate: Stay) -> Stay | None:
    """The first crate to come to the wrong barge that could not share it with this one."""
    wrong = crate.side.other
    for stay in plan.joining(crate, wrong):
        if stay.leaves < crate.leaves if plan.is_ferry(wrong) else stay.leaves > crate.leaves:
            return stay
    return None
