"""The ideas that choose whether to merge, and where. They too say only what holds in a plan."""

from game.language import later
from game.twofiftysix.ideas.plans import Plan, Stay
from game.twofiftysix.ideas.reasons import Reason


def hold_back(plan: Plan, match: Stay) -> Reason | None:
    crate = plan.parked[0]
    if crate.spare and match.spare:
        return None
    first, second = sorted((crate, match), key=lambda stay: stay.leaves)
    if second.spare:
        sentence = later(
            "A later {twin} needs one of this pair. Merge now, and neither is left for it."
        )
    else:
        sentence = later(
            "A later {twin} and {second} each need one of this pair. Merge now, and both miss out."
        )
    return Reason(sentence, match.side, match, twin=first.twin, second=second.twin)


def ballast(plan: Plan, match: Stay) -> Reason | None:
    if not (plan.setup.lean and match.spare and plan.parked[0].spare):
        return None
    sentence = later(
        "Don't merge. This {crate} and its twin can both stay on board, as ballast for the trim."
    )
    return Reason(sentence, match.side, match)


def which_twin(plan: Plan, kept: Stay) -> Reason | None:
    side = kept.side.other
    freed = next(iter(plan.in_line(side)[1:]), None)
    if freed and freed.leaves < kept.leaves:
        sentence = later(
            "Both barges match. Merging {there} frees the {other}, which is needed before the "
            "remaining {crate}."
        )
        return Reason(sentence, side, freed, twin=freed.twin)
    if taker := next(plan.joining(kept, side), None):
        sentence = later(
            "Both barges match. The coming {coming} will need a place {there}, so clear that one."
        )
        return Reason(sentence, side, coming=(taker,))
    return None
