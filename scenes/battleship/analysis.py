"""The review of a battle: each shot's chance beside the best on offer."""

from collections.abc import Callable

from game.battleship import Cell, Game, Shot
from game.battleship.aiming.hints import Verdict, judge
from game.battleship.messages import brief
from game.history import History
from game.messages import percent
from game.work import Work
from scenes.play.analysis import Analysis
from sprites.widgets.chart import Bar


class ShotAnalysis(Analysis):
    legend = "Green: your shot's chance · grey: the best · × ruled out"

    def __init__(self, history: History[Game], on_shot: Callable[[Cell], object]) -> None:
        super().__init__()
        self.stops = [*range(0, history.position, 2), history.position]
        self._history = history
        firsts = (events[0] for events in history.events[: history.position : 2])
        self._shots = [event for event in firsts if isinstance(event, Shot)]
        self._verdicts: list[Verdict] = []
        self._on_shot = on_shot

    def extend(self) -> Work[bool]:
        stop = len(self.bars)
        verdict = yield from judge(
            self._history.states[self.stops[stop]].view, self._shots[stop].cell
        )
        self._verdicts.append(verdict)
        self.bars.append(Bar(verdict.chance, verdict.best, verdict.ruled_out))
        return len(self.bars) < len(self._shots)

    def point_out(self, stop: int) -> None:
        if stop < len(self._shots):
            self._on_shot(self._shots[stop].cell)

    def caption(self, stop: int) -> str:
        if stop == len(self._shots):
            return f"The end. {self._history.state.outcome}"
        played = f"Round {stop + 1}: {brief(self._shots[stop])}."
        if stop >= len(self._verdicts):
            return played
        chance, best, exact = verdict = self._verdicts[stop]
        yours = "That cell was ruled out" if verdict.ruled_out else f"Chance {percent(chance)}"
        return f"{played} {yours}; best {percent(best)}{'' if exact else ' (estimates)'}."
