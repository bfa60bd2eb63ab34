"""What a review shows of one finished game. Each game supplies its own."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.work import Work
from sprites.widgets.chart import Bar


class Analysis(ABC):
    legend: str
    stops: Sequence[int]
    """The positions in the history that a review steps through. The last is the ending."""
    verdict = ""
    """The whole game in a sentence, once every bar is known."""
    gives_verdict = False
    name = ""
    """Whose play it is, where there are several to choose from."""

    def __init__(self) -> None:
        self.bars: list[Bar] = []
        """One for each stop, as far as they have been worked out."""

    @abstractmethod
    def extend(self) -> Work[bool]:
        """Work out at least one more bar if any is left, and say whether more may follow."""

    @abstractmethod
    def caption(self, stop: int) -> str: ...

    def point_out(self, stop: int) -> None:
        """Mark on the table whatever matters at this stop."""
        return

    def turning_point(self) -> int | None:
        """The stop most worth seeing, once every bar is known."""
        return None
