"""A duel with someone elsewhere, on the tables of a battle."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import cast

from game.battleship import Game, ShotResult
from game.battleship.messages import MODE_NAMES
from game.battleship.seat_view import SeatView, seat_view
from game.errors import BadInputError
from game.fields import Fields
from game.language import _
from game.messages import sentence
from game.rooms.requests import Move, Rematch
from game.rooms.states import DuelState, EndedBy, Phase
from game.storage.records import Record, file_name, file_text, replay
from game.work import Work
from scenes.battleship.screens import SCREENS
from scenes.framework.app import App
from scenes.online import wording
from scenes.online.connection import Connection
from scenes.online.room_table import RoomTable
from scenes.play.coach import Coach
from scenes.play.ending import EndingCard
from scenes.play.finale import Finale
from scenes.play.playback import Playback
from scenes.screens.files import hand_over
from sprites.widgets.controls import Button


class _DuelPlayback(Playback[SeatView]):
    """A shot is shown once the server has answered it."""

    def __init__(self, scene: RoomTable, state: DuelState) -> None:
        super().__init__(scene, cast(SeatView, state.view))
        self._connection, self.state = scene.connection, state
        self.sent_on: int | None = None
        """Which of the connection's joins a shot is on its way over."""
        self.shot_lost = False
        """From when that is known, until the next is fired."""
        self._again: Callable[[], object] | None = None
        """Fires at the same ship once more, when the turn has come back."""

    @property
    def over(self) -> bool:
        return self.state.phase is Phase.OVER

    def repeat(self, seconds: float, action: Callable[[], object]) -> None:
        if self.sent_on is not None:
            self._again = partial(super().repeat, seconds, action)

    def finish_showing(self) -> None:
        super().finish_showing()
        self._again = None

    def take_shots(self) -> None:
        again, view = self._again, cast(SeatView, self.state.view)
        self.finish_showing()
        self.sent_on, self.shot_lost = None, False
        own = [shot.result for shot in view.latest if shot.seat is view.seat]
        if again and own[-1:] == [ShotResult.HIT]:
            if self.state.to_move == self.state.seat:
                again()
            else:
                self._again = again

    @property
    def why_no_move(self) -> str:
        if self.state.seat is None:
            return _("you are watching")
        return "" if self.state.to_move == self.state.seat else _("it is the other player's turn")

    def move(self, *moves: object) -> None:
        shot = Move(self.state.game, self.state.at, str(moves[0]))
        if reason := self.why_no_move:
            self.message.refuse(reason)
        elif self.sent_on is None and self._connection.act(shot):
            self.sent_on, self.shot_lost = self._connection.joins, False
            self.message.say(_("Firing at {cell}…", cell=moves[0]))
        elif self.sent_on is None:
            self.message.refuse(_("there is no connection, so nothing was fired"))


class DuelScene(RoomTable):
    playback: _DuelPlayback

    def __init__(self, app: App, connection: Connection, link: str, state: DuelState) -> None:
        setup = cast(SeatView, state.view).setup
        super().__init__(app, _(MODE_NAMES[setup.mode]), connection, link)
        screens, playback = SCREENS["duel"], _DuelPlayback(self, state)
        coach = Coach(app.options, f"battleship.{setup.mode}", "", {})
        self.seat(screens.table(playback), coach, screens.lesson, [])
        self._record: Record[Game] | None = None
        self._joins = connection.joins
        self._finale = Finale(self, self._ending)
        self._show(None)

    def follow(self, state: DuelState) -> None:
        playback = self.playback
        before, playback.state = playback.state, state
        if state.at != before.at:
            playback.take_shots()
            self._show(cast(SeatView, state.view).event)
        elif playback.sent_on not in (None, self.connection.joins):
            playback.sent_on, playback.shot_lost = None, True
            self._show(None)
        elif playback.sent_on is None and (
            self._joins != self.connection.joins
            or wording.turn_words(state) != wording.turn_words(before)
        ):
            self._show(None)
        self._joins = self.connection.joins
        if playback.over and before.phase is not Phase.OVER:
            self.app.sounds.play("loss" if state.lost else "win")
            self._finale.begin()
            self.app.scenes.back_to(self)
        elif state.players != before.players:
            self._finale.renew_ending()

    def take_refusal(self, message: str) -> None:
        self.playback.sent_on = None
        self.app.scenes.top.refuse(message)

    def ways_out(self) -> list[Button]:
        warning = _("The other player wins this game.")
        return [self.resign_button(_("Resign"), warning)] if self.playback.state.me else []

    def on_top(self) -> None:
        super().on_top()
        self._finale.show_ending()

    def back(self) -> None:
        if not self.playback.over:
            super().back()

    def refresh(self) -> None:
        super().refresh()
        self.subtitle = wording.turn_words(self.playback.state)
        self.figures = self.figures[:1]  # a phone has no room for two names as well

    def _show(self, event: object) -> None:
        playback, state = self.playback, self.playback.state
        playback.look_at(cast(SeatView, state.view))
        self.table.show(event)
        if event and state.to_move != state.seat:
            self.coach.count_move()
        news = playback.message.text if state.at else ""
        struck = playback.view.event and playback.view.event.scored
        if playback.shot_lost and not playback.over:
            playback.message.refuse(_("your shot did not arrive; fire again"))
        elif turn := wording.turn_words(state):
            watching = "" if state.me else _("You are watching.")
            playback.message.say(
                f"{news} {_('{refusal}.', refusal=turn)} {watching}".strip(),
                routine=state.to_move == state.seat and not struck,
            )

    def _read_record(self) -> Work[None]:
        state = self.playback.state
        if state.record and not self._record:
            with suppress(BadInputError):  # the result stands without a review
                record = yield from replay(Fields(state.record))
                game = record.history.state
                if isinstance(game, Game) and game.names and game.setup == state.setup:
                    self._record = record

    def _ending(self) -> Work[EndingCard]:
        yield from self._read_record()
        state, app = self.playback.state, self.app
        remarks, others = [wording.tally_line(state)], []
        if state.ended_by is EndedBy.RESIGNATION and state.winner is not None:
            remarks.insert(0, _("{name} resigned.", name=state.players[1 - state.winner].name))
        leave = Button(_("Menu"), "esc", app.scenes.go_home)
        main = Button(
            _("Rematch"), "n", partial(self.connection.act_or_refuse, Rematch(state.game))
        )
        if not state.me:
            main.refusal = _("you are watching")
        if state.me and state.me.rematch:
            main.refusal = _("you have asked for one already")
            remarks.append(_("Waiting for {name} to agree.", name=state.others[0].name))
        elif asking := [player.name for player in state.others if player.rematch]:
            remarks.append(_("{name} wants a rematch.", name=asking[0]))
        if away := wording.who_is_away(state):
            remarks.append(sentence(away))
        if self._record and self._record.history.position > 1:
            others = [Button(_("Review"), "v", partial(self._review, self._record))]
            others.append(Button(_("Export"), "e", partial(self._export, self._record)))
        if state.me and state.me.rematch:  # or the room would stay listed for a month
            others = [*others[:1], Button(_("Leave the room"), "l", self.connection.leave)]
        good = state.winner is not None and state.winner == state.seat
        return EndingCard(
            wording.result_title(state), good, "\n".join(remarks), main, others, leave
        )

    def _review(self, record: Record[Game]) -> None:
        self._finale.review(record.history, partial(self._show_in_review, record))

    def _show_in_review(self, record: Record[Game], position: int | None) -> None:
        if position is None:
            self._show(None)
        else:
            self.playback.look_at(seat_view(record.history, position, self.playback.view.seat))
            self.table.show(None)

    def _export(self, record: Record[Game]) -> None:
        delivery = self.app.store.deliver(file_name(record), file_text(record))
        self.app.scenes.top.scheduler.run(delivery, partial(hand_over, self.app))
