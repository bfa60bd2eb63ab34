"""Looking back over one seat's shots."""

from collections.abc import Callable
from typing import NamedTuple

from game.battleship.aiming.chances import count_chances
from game.battleship.game import Game
from game.battleship.messages import describe
from game.battleship.position import Shot
from game.battleship.setup import Seat
from game.history import History
from game.language import _, later
from game.messages import percent
from game.work import Work


class Judgement(NamedTuple):
    """A shot's chance of a hit, beside the best that the shooter could have had."""

    chance: float
    best: float
    exact: bool = True

    @property
    def ruled_out(self) -> bool:
        return self.chance == 0


class PastShot(NamedTuple):
    position: int
    before: Game
    shot: Shot

    def judge(self) -> Work[Judgement]:
        view, cell = self.before.view, self.shot.cell
        if view.grid.bit(cell) & view.damaged:
            return Judgement(1.0, 1.0)
        chances = yield from count_chances(view)
        # Finishing a damaged ship can wait at no cost, so a search is judged against searches.
        return Judgement(
            chances.at(cell), max(chances.by_cell.values(), default=1.0), chances.exact
        )

    def caption(
        self, judgement: Judgement | None, tell: Callable[[Game, Shot], str] = describe
    ) -> str:
        played = _(
            "Round {round}: {shot}", round=self.before.round, shot=tell(self.before, self.shot)
        )
        if judgement is None:
            return played
        if judgement.ruled_out:
            comment = later("That cell was ruled out; the best had {best}.")
        elif judgement.exact:
            comment = later("Its chance was {chance}; the best had {best}.")
        else:
            comment = later("Its chance was about {chance}; the best had about {best}.")
        return (
            f"{played} {_(comment, chance=percent(judgement.chance), best=percent(judgement.best))}"
        )


def shots_of(history: History[Game], seat: Seat) -> list[PastShot]:
    firsts = ((at, history.events[at][0]) for at in range(seat, history.position, 2))
    return [PastShot(at, history.states[at], shot) for at, shot in firsts if isinstance(shot, Shot)]
