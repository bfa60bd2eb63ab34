"""The rules of 256 in pictures, and the coach's tips."""

from functools import partial

from game.language import _
from game.twofiftysix import Mode, messages
from game.twofiftysix.position import SeatView
from scenes.screens.rules import Lesson, Rule, helping_keys
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.twofiftysix import twists
from sprites.twofiftysix.crates import draw_crate, draw_glow, draw_slot, plain_crate
from sprites.twofiftysix.dock import BARGE, draw_barge, draw_cargo_ship, draw_hook


def _draw_move(
    tiles: list[int], glow: int, arrow: str, total: int, canvas: Canvas, area: Area
) -> None:
    """A barge of three slots beside the hook, with one slot picked out."""
    cut = Cutter(area.middle(256, min(area.h - Space.GAP, 190)))
    barge = Cutter(cut.left(140))
    draw_barge(canvas, barge.bottom(BARGE, 2))
    slots = barge.rest.inset(24, 0).rows(3, Space.HAIR)[::-1]
    for index, slot in enumerate(slots):
        if index < len(tiles):
            draw_crate(canvas, plain_crate(canvas, tiles[index]), slot)
        else:
            draw_slot(canvas, slot, canvas.theme.disabled, None)
    draw_glow(canvas, slots[glow], canvas.theme.good)
    crate = cut.right(80).top(60).move(0, 56)
    draw_hook(canvas, cut.rest.y, crate)
    draw_crate(canvas, plain_crate(canvas, total), crate)
    canvas.text(
        arrow,
        crate._replace(x=cut.rest.x - 16, w=cut.rest.w + 12),
        Type.HEADING,
        canvas.theme.quiet,
        "center",
    )


def draw_deal(canvas: Canvas, area: Area) -> None:
    for value, place in zip(
        (4, 2, 8, 8, 2), area.middle(256, 48).columns(5, Space.HAIR), strict=True
    ):
        draw_crate(canvas, plain_crate(canvas, value), place)


def _draw_goal(canvas: Canvas, area: Area) -> None:
    draw_cargo_ship(canvas, area.middle(area.w - Space.WIDE, min(area.h - Space.GAP, area.w / 2)))


def _draw_twist(name: str, canvas: Canvas, area: Area) -> None:
    barge = Cutter(area.middle(170, min(area.h - Space.GAP, 190)))
    paint = {"ferry": twists.FERRY_HULL, "salvage": twists.WRECK_HULL}.get(name)
    draw_barge(canvas, barge.bottom(BARGE, 2), paint)
    slots = tuple(barge.rest.inset(24, 0).rows(3, Space.HAIR)[::-1])
    draw_slot(canvas, slots[2], canvas.theme.disabled, None)
    for row, value in enumerate((4, 8) if name == "ferry" else (32, 4)):
        draw_crate(canvas, plain_crate(canvas, value), slots[row])
        if name == "salvage":
            twists.draw_weed(canvas, slots[row], row)
    if name == "ferry":
        twists.draw_chute(canvas, slots, 24)
    elif name == "trim":
        twists.draw_barred_slot(canvas, slots[2])
        twists.draw_load_line(canvas, slots[1], 24)


def lesson_at(game: SeatView) -> Lesson:
    """A puzzle's own rule takes the place of the advice to plan."""
    lesson = lesson_for(game.setup.mode)
    added = [
        Rule(_("In this puzzle"), text, partial(_draw_twist, name))
        for name, text in messages.twists(game.setup).items()
    ]
    return lesson._replace(rules=[*lesson.rules[:2], *added]) if added else lesson


def lesson_for(mode: Mode) -> Lesson:
    keys = {
        "left right": _("Split left, right"),
        "a d": _("Merge left, right"),
        "up": _("Merge the chain"),
        **helping_keys(),
    }
    split = Rule(
        _("Split"),
        _("Park the game total in a free slot. The next draw becomes the new total.")
        if mode is Mode.CLASSIC
        else _("Lower the crate from the hook onto a barge. The next crate comes to the hook."),
        partial(_draw_move, [16], 1, "←", 4),
    )
    if mode is Mode.CLASSIC:
        merge = _("A parked tile that equals the total joins it, from any slot. The total doubles.")
        goal = _(
            "You win when the total reaches the target. You lose when every slot is full and "
            "nothing matches."
        )
        rules = [
            Rule(_("Merge"), merge, partial(_draw_move, [16, 8, 2], 1, "→", 8)),
            Rule(_("Reach the target"), goal, _draw_goal),
        ]
        return Lesson("256", [split, *rules], keys)
    merge = _(
        "Only a barge's top crate can join its twin on the hook. Keep small crates on large ones, "
        "and merges will chain."
    )
    plan = _(
        "Every crate is shown, and few are spare. There is always a way to the target. "
        "A puzzle's par is the fewest moves that reach it."
    )
    rules = [
        Rule(_("Merge from the top"), merge, partial(_draw_move, [32, 16, 8], 2, "→", 8)),
        Rule(_("Plan ahead"), plan, draw_deal),
    ]
    return Lesson(_("Stacks"), [split, *rules], keys)


def tip_for(game: SeatView) -> str:
    """What can be done here. In Stacks it never says what should be."""
    total = game.total
    if game.merges() and not game.stacked:
        return _(
            "The glowing {total} matches the total. Press it to merge, from any slot.", total=total
        )
    if game.merges():
        return _(
            "The glowing {total} matches the hook. Press it to merge them into {sum}.",
            total=total,
            sum=total * 2,
        )
    if not game.left and not game.right:
        return _(
            "Make {target} on the hook. Split first: press a barge to park this {total}.",
            target=game.setup.target,
            total=total,
        )
    if game.stacked:
        return _("Only top crates can merge. The next crates wait above the hook.")
    return _("No twin for {total} yet. Park it, but do not let every slot fill up.", total=total)
