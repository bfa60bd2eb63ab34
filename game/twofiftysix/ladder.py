"""The numbered Stacks puzzles. They never change, since stars and codes refer to them."""

from game.errors import BadInputError
from game.language import _
from game.twofiftysix.game import Game
from game.twofiftysix.setup import DEFAULT_PLAYER, Mode, Setup

# Left+right slots, target, par and deal. A puzzle's set is the numbers in its deal.
_PUZZLES = (
    # First cargo: small on large, and chains
    "3+3 16 6 2,8,4,2,2,2",
    "3+2 32 8 16,2,8,2,4,2",
    "3+3 64 10 16,4,16,4,8,16,8,4",
    "2+3 128 11 32,16,4,8,8,32,32,16",
    "3+3 32 12 8,4,8,4,2,4,2,2,8",
    "4+2 64 12 16,8,2,16,16,2,4,8,2",
    "2+3 32 13 4,8,2,8,2,2,4,4,4",
    "3+3 128 14 16,4,16,8,4,16,32,32,8,16",
    "4+3 64 16 16,4,2,16,8,8,4,4,2,4",
    "3+2 64 16 8,4,16,8,4,8,4,8,4,8",
    "4+2 64 17 2,16,8,2,8,2,16,2,2,8,8,8",
    "3+3 128 20 8,32,4,8,16,32,4,8,8,4,4,32,4",
    # Narrow quay: few slots, and refusing a merge
    "2+2 16 7 2,2,8,2,4",
    "2+1 32 8 2,2,16,8,4,2,8",
    "2+2 32 11 2,8,2,8,2,8,4,4",
    "3+1 64 12 16,8,4,16,4,2,16,16,4",
    "2+2 64 15 8,4,8,2,16,2,4,16,8,4,16",
    "1+3 32 16 2,2,4,4,4,2,4,8,2,4,8",
    "2+2 64 16 8,2,8,2,2,8,8,2,16,16,2,2",
    "4+1 64 18 4,16,4,2,2,2,8,8,16,2,4,4",
    "2+2 128 19 4,8,8,8,4,8,32,8,32,8,16,4,32",
    "3+1 64 22 2,2,8,4,4,8,8,8,4,4,8,4,4,2",
    "2+2 64 24 2,8,8,8,2,4,8,2,8,4,2,4,4,8,8,4",
    "3+2 128 25 8,16,8,16,16,8,16,4,4,16,4,4,4,8,8,16",
    # Odd freight: tiles that never meet
    "2+1 8 5 4,3,2,2",
    "2+2 24 9 6,4,6,3,6,3,6",
    "2+2 12 12 2,3,2,3,2,2,3,3,2,2",
    "2+3 40 14 5,3,3,5,3,10,5,10,5,5,3",
    "3+2 24 16 3,2,3,2,3,3,4,6,3,3,3,4",
    "3+3 56 18 4,14,4,7,14,4,7,4,4,14,14,14",
    "3+2 32 19 4,5,5,8,5,4,8,5,5,4,4,8,4",
    "4+2 72 21 9,6,18,9,9,3,9,3,9,3,3,6,9,9,18",
    "3+3 20 22 3,2,2,5,3,3,2,2,5,3,5,3,5,5,2",
    "2+4 96 26 6,4,6,6,12,6,4,3,3,12,6,6,12,12,6,12,6",
    "3+3 80 26 6,10,6,20,5,6,5,5,10,5,10,6,10,5,5",
    "3+3 64 28 8,6,8,4,4,6,8,3,8,8,6,3,3,8,4,4,8,6",
    # Deep water: long plans
    "3+2 64 15 16,2,8,8,4,2,16,2,8,2",
    "3+3 64 23 8,8,8,4,8,4,2,4,2,8,4,2,4,2",
    "4+2 192 28 12,3,6,6,12,24,12,24,12,12,24,3,24,3,12,12,12",
    "3+3 128 29 16,2,2,16,16,2,16,16,2,4,8,2,4,8,4,8,16,8,2",
    "3+2 256 30 32,32,32,8,8,4,16,4,16,4,8,8,32,8,8,16,32,8,8",
    "3+3 320 32 20,5,5,40,20,10,20,10,5,20,20,10,5,40,40,10,40,5,10",
    "5+2 128 35 4,2,4,2,4,16,16,4,16,16,4,2,2,4,2,8,4,16,4,8",
    "3+4 128 36 8,4,3,8,4,4,4,3,4,8,4,8,3,16,16,16,8,4,8,4,16,16",
    "4+2 256 38 4,4,16,16,32,8,4,32,16,32,4,8,4,16,16,8,16,8,4,8,32,16",
    "3+3 384 40 12,48,6,48,6,6,6,48,12,24,24,12,6,48,12,12,12,6,6,24,6,24,6",
    "4+3 128 41 2,8,2,16,8,4,8,2,4,8,2,16,8,2,4,8,2,4,2,2,8,8,8",
    "3+3 256 45 16,4,8,16,16,4,16,8,16,16,8,16,16,8,8,4,8,16,16,16,4,4,8,8,4,4",
)
PUZZLE_COUNT = len(_PUZZLES)


def puzzle(number: int, player: str = DEFAULT_PLAYER) -> Game:
    """The start of the puzzle with this number, counted from 1."""
    slots, target, _par, deal = _fields(number)
    draws = [int(draw) for draw in deal.split(",")]
    sizes = tuple(int(size) for size in slots.split("+"))
    setup = Setup(player, tuple(sorted(set(draws))), int(target), 2, Mode.STACKS, sizes)
    return Game.start(setup, None, draws)


def par(number: int) -> int:
    """The fewest moves of any win."""
    _slots, _target, moves, _deal = _fields(number)
    return int(moves)


def _fields(number: int) -> list[str]:
    if not 1 <= number <= PUZZLE_COUNT:
        raise BadInputError(_("the puzzles are numbered from 1 to {last}", last=PUZZLE_COUNT))
    return _PUZZLES[number - 1].split()
