"""What a review shows of one finished game. Each game supplies its own."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.catalog import ModeSpec
from game.ideas import Idea
from game.work import Work
from sprites.widgets.chart import Bar


class Analysis(ABC):
    legend: str
    stops: Sequence[int]
    """The positions in the history that a review steps through. The last is the ending."""
    verdict = ""
    """The whole game in a sentence, once every bar is known."""
    gives_verdict = False
    teaches: ModeSpec | None = None
    """The mode whose ideas its captions explain, if they do. They need more room then."""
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

    def spoken(self, stop: int) -> str:
        """The caption for a screen reader."""
        return self.caption(stop)

    def idea_at(self, stop: int) -> Idea | None:
        """The one that its caption names."""
        return None

    def point_out(self, stop: int) -> None:
        """Mark on the table whatever matters at this stop."""
        return

    def close(self) -> None:
        """The review is over."""
        return

    def turning_point(self) -> int | None:
        """The stop most worth seeing, once every bar is known."""
        return None
