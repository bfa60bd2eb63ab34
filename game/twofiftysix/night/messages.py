"""The wording of Night shift, for window and terminal alike."""

from game.language import _, plural
from game.state import Status
from game.twofiftysix import messages
from game.twofiftysix.moves import Split
from game.twofiftysix.night import hours
from game.twofiftysix.night.game import NightPosition, NightView, Shipped


def time_of(night: NightPosition) -> str:
    """The hour that struck last, or the very minute at which the night was lost."""
    if night.status is Status.LOST:
        return hours.clock_at(night.drawn - 1)
    return hours.clock_at(hours.hour_of(night.drawn - 1) * hours.CRATES_AN_HOUR)


def hour_line(night: NightPosition) -> str:
    """What this hour has left, and what its end takes away."""
    left, smallest = night.crates_left, min(night.setup.multiples)
    if night.status is Status.WON:
        return _("Dawn")
    if not left:
        return _("The hour's last crate")
    if night.hour == hours.HOURS - 1:
        return plural("{n} crate to dawn", "{n} crates to dawn", left)
    return plural(
        "The {size}s stop in {n} crate", "The {size}s stop in {n} crates", left, size=smallest
    )


def hour_has_struck(view: NightView) -> bool:
    """With the move that led to this view."""
    drew = isinstance(view.event, Split | Shipped)
    return drew and view.crates_left == hours.CRATES_AN_HOUR - 1


def new_hour(night: NightPosition) -> str:
    return _(
        "It is {time}. No more {size}s come, and ships wait for {order}.",
        time=time_of(night),
        size=min(night.setup.multiples) // 2,
        order=night.setup.target,
    )


def sailing(view: NightView) -> str:
    """If the last move loaded a ship."""
    return _("Ship {number} sails.", number=view.shipped) * isinstance(view.event, Shipped)


def ships(count: int) -> str:
    return plural("{n} ship", "{n} ships", count)


def ending(night: NightPosition) -> str:
    score = ships(night.shipped)
    if night.status is Status.WON:
        return _("Dawn, with {ships}!", ships=score)
    return _("{ships} by {time}", ships=score, time=time_of(night))


def picture(night: NightPosition) -> str:
    figures = _(
        "Hook: {total}   Order: {order}   Shipped: {shipped}",
        total=night.total or "-",
        order=night.setup.target,
        shipped=night.shipped,
    )
    lines = [f"{time_of(night)}  {hour_line(night)}", figures, *messages.table_lines(night)]
    return "\n".join([*lines, *[messages.situation(night)] * (night.status is Status.LOST)])
