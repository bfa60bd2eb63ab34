"""The rules of 256 in pictures, and the coach's tips."""

from functools import partial

from game.language import _
from game.twofiftysix import Mode, messages
from game.twofiftysix.position import SeatView
from scenes.screens.rules import Lesson, Rule, helping_keys
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.twofiftysix import ships, twists
from sprites.twofiftysix.crates import draw_crate, draw_glow, draw_slot, plain_crate
from sprites.twofiftysix.dock import BARGE, draw_barge, draw_cargo_ship, draw_hook
from sprites.twofiftysix.signs import draw_merge_sign, draw_park_sign, draw_wanted


def _draw_move(
    mode: Mode, tiles: list[int], glow: int, total: int, canvas: Canvas, area: Area
) -> None:
    """A barge of three slots beside the hook, with one slot picked out."""
    stacked, merging = mode is Mode.STACKS, glow < len(tiles)
    cut = Cutter(area.middle(256, min(area.h - Space.GAP, 190)))
    barge = Cutter(cut.left(140))
    draw_barge(canvas, barge.bottom(BARGE, 2), None)
    slots = barge.rest.inset(24, 0).rows(3, Space.HAIR)[::-1]
    for index, slot in enumerate(slots):
        if index < len(tiles):
            draw_crate(canvas, plain_crate(canvas, tiles[index], stacked=stacked), slot)
        else:
            draw_slot(canvas, slot, canvas.theme.disabled, None)
    if merging or not stacked:
        draw_glow(canvas, slots[glow], canvas.theme.good)
    if stacked and merging:
        draw_merge_sign(canvas, slots[glow], _("Merge"), canvas.theme.good)
    elif stacked:
        draw_park_sign(canvas, slots[glow], _("Park"))
    crate = cut.right(80).top(60).move(0, 56)
    draw_hook(canvas, cut.rest.y, crate)
    draw_crate(canvas, plain_crate(canvas, total, stacked=stacked), crate)
    canvas.text(
        "→" if merging else "←",
        crate._replace(x=cut.rest.x - 16, w=cut.rest.w + 12),
        Type.HEADING,
        canvas.theme.quiet,
        "center",
    )


def draw_deal(canvas: Canvas, area: Area) -> None:
    for value, place in zip(
        (4, 2, 8, 8, 2), area.middle(256, 48).columns(5, Space.HAIR), strict=True
    ):
        draw_crate(canvas, plain_crate(canvas, value, stacked=True), place)


def draw_order(target: int, canvas: Canvas, area: Area) -> None:
    length = min(area.w - Space.WIDE, (area.h - Space.GAP) * ships.SHIP[0] / ships.SHIP[1])
    ship = area.middle(length, length * ships.SHIP[1] / ships.SHIP[0])
    ships.draw_ship(canvas, ship, 1, ships.PAINTS[0])
    draw_wanted(canvas, ships.cargo_place(ship), target, canvas.theme.accent)


def _draw_goal(canvas: Canvas, area: Area) -> None:
    draw_cargo_ship(canvas, area.middle(area.w - Space.WIDE, min(area.h - Space.GAP, area.w / 2)))


def _draw_twist(name: str, canvas: Canvas, area: Area) -> None:
    barge = Cutter(area.middle(170, min(area.h - Space.GAP, 190)))
    paint = {"ferry": twists.FERRY_HULL, "salvage": twists.WRECK_HULL}.get(name)
    draw_barge(canvas, barge.bottom(BARGE, 2), paint)
    slots = tuple(barge.rest.inset(24, 0).rows(3, Space.HAIR)[::-1])
    draw_slot(canvas, slots[2], canvas.theme.disabled, None)
    for row, value in enumerate((4, 8) if name == "ferry" else (32, 4)):
        draw_crate(canvas, plain_crate(canvas, value, stacked=True), slots[row])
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
    return _classic_lesson() if mode is Mode.CLASSIC else _stacks_lesson()


def _classic_lesson() -> Lesson:
    split = _("Park the game total in a free slot. The next draw becomes the new total.")
    merge = _("A parked tile that equals the total joins it, from any slot. The total doubles.")
    goal = _(
        "You win when the total reaches the target. You lose when every slot is full and "
        "nothing matches."
    )
    rules = [
        Rule(_("Split"), split, partial(_draw_move, Mode.CLASSIC, [16], 1, 4)),
        Rule(_("Merge"), merge, partial(_draw_move, Mode.CLASSIC, [16, 8, 2], 1, 8)),
        Rule(_("Reach the target"), goal, _draw_goal),
    ]
    keys = stacks_keys() | {"left right": _("Split left, right")}
    return Lesson("256", rules, keys | helping_keys())


def stacks_keys() -> dict[str, str]:
    return {
        "left right": _("Park left, right"),
        "a d": _("Merge left, right"),
        "up": _("Merge the chain"),
    }


def merging_rule() -> Rule:
    merge = _(
        "Press a glowing twin, or swipe up, to merge it with the hook's crate. Only a top crate "
        "can. Keep small on large, and merges will chain."
    )
    picture = partial(_draw_move, Mode.STACKS, [32, 16, 8], 2, 8)
    return Rule(_("Merge from the top"), merge, picture)


def _stacks_lesson() -> Lesson:
    park = _(
        "Press a barge, swipe towards it or drag the crate there. The next crate comes to the hook."
    )
    plan = _(
        "The ship waits for the target. Every crate is shown, and few are spare. There is always "
        "a way, and par is the shortest."
    )
    rules = [
        Rule(_("Park"), park, partial(_draw_move, Mode.STACKS, [16], 1, 4)),
        merging_rule(),
        Rule(_("Plan ahead"), plan, partial(draw_order, 64)),
    ]
    keys = stacks_keys() | helping_keys() | {"pageup pagedown": _("Scroll the crates")}
    return Lesson(_("Stacks"), rules, keys)


def tip_for(game: SeatView) -> str:
    """What can be done here. In Stacks it never says what should be."""
    total, merges = game.total, game.merges()
    if merges and not game.stacked:
        return _(
            "The glowing {total} matches the total. Press it to merge, from any slot.", total=total
        )
    if merges:
        return _(
            "The glowing {total} matches the hook. Press it to merge them into {sum}.",
            total=total,
            sum=total * 2,
        )
    if game.stacked and not game.left and not game.right:
        return _(
            "The ship waits for {target}. Press a barge to park this {total}.",
            target=game.setup.target,
            total=total,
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
