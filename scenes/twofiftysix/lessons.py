"""The rules of 256 in pictures."""

from game.twofiftysix import Game, Mode, Move
from scenes.play.rules import Lesson, Rule
from sprites.harbour import covers
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.twofiftysix.tiles import draw_glow, draw_tile


def _draw_move(
    canvas: Canvas, area: Area, tiles: list[int], glow: int, arrow: str, total: int
) -> None:
    """A three-slot buffer beside the total, with one slot picked out."""
    scene = area.middle(232, 156)
    slots = scene.take_left(84).rows(3, 10)[::-1]
    for index, slot in enumerate(slots):
        if index < len(tiles):
            draw_tile(canvas, tiles[index], slot)
        else:
            canvas.box(slot, canvas.theme.button, 8)
    draw_glow(canvas, slots[glow], canvas.theme.good)
    draw_tile(canvas, total, scene.take_right(84).middle(84, 88))
    canvas.text(arrow, scene, 30, canvas.theme.quiet, "center", bold=True)


def _draw_split(canvas: Canvas, area: Area) -> None:
    _draw_move(canvas, area, [16], 1, "←", 4)


def _draw_merge(canvas: Canvas, area: Area) -> None:
    _draw_move(canvas, area, [16, 8, 2], 1, "→", 8)


def draw_stack_rule(canvas: Canvas, area: Area) -> None:
    _draw_move(canvas, area, [32, 16, 8], 2, "→", 8)


def _draw_deal(canvas: Canvas, area: Area) -> None:
    places = area.middle(250, 44).columns(5, 9)
    for value, place in zip((4, 2, 8, 8, 2), places, strict=True):
        draw_tile(canvas, value, place)
    draw_glow(canvas, places[0], canvas.theme.text)


_KEYS = {"left right": "Split left, right", "a d": "Merge left, right", "up": "Merge where it fits"}
_SPLIT = "Park the game total in a free slot. The next draw becomes the new total."

LESSONS = {
    Mode.CLASSIC: Lesson(
        "How to play 256",
        [
            Rule("Split", _SPLIT, _draw_split),
            Rule(
                "Merge",
                "A parked tile that equals the total joins it, from any slot. The total doubles.",
                _draw_merge,
            ),
            Rule(
                "Reach the target",
                "You win when the total reaches the target. You lose when every slot is full and "
                "nothing matches.",
                covers.draw_256,
            ),
        ],
        _KEYS,
    ),
    Mode.STACKS: Lesson(
        "How to play Stacks",
        [
            Rule("Split", _SPLIT, _draw_split),
            Rule(
                "Merge from the top",
                "Only a stack's top tile can join an equal total. Keep small tiles on large ones, "
                "and merges will chain.",
                draw_stack_rule,
            ),
            Rule(
                "Plan ahead",
                "Every draw is shown, and few are spare. Reach the target before you run out of "
                "moves. There is always a way.",
                _draw_deal,
            ),
        ],
        _KEYS,
    ),
}


def tip_for(game: Game) -> tuple[Move | None, str]:
    """What the coach says here, and the move that it points at."""
    move, total = game.legal_moves()[0], game.total
    if move.is_merge:
        return move, f"The glowing {total} matches the total. Merge it to make {total * 2}."
    if not game.left and not game.right:
        return (
            move,
            f"Aim for {game.setup.target}. First, split: park this {total} and draw a new tile.",
        )
    if game.stacked:
        return (
            None,
            "Only top tiles merge. Look at the next draws, and try not to bury a smaller tile.",
        )
    return move, f"No twin for {total} yet. Park it, but do not let every slot fill up."
