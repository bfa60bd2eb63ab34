"""Classic Battleship, Sonar and the game for two, as the shared layers see them."""

import re

from game.battleship import messages
from game.battleship.aiming.chances import count_chances
from game.battleship.aiming.hints import advise
from game.battleship.aiming.opponents import computer_for
from game.battleship.codec import BattleCodec, DuelCodec
from game.battleship.fleet import Shipyard
from game.battleship.game import Game
from game.battleship.position import Shot
from game.battleship.seat_view import SeatView, seat_view
from game.battleship.setup import Level, Mode, Seat, Settings, Setup
from game.checks import choice, given, whole_number
from game.errors import BadInputError
from game.history import History
from game.language import _
from game.spec import Answers, Dealer, Figures, Narrator, Report, Rules
from game.work import Work

_SETUP_CODE = re.compile(r"(\w+)-(\d+)x(\d+)-([ms])(v?)")


class _Dealer(Dealer[Game, Setup]):
    """A set-up reads `normal-8x4-s`: level, size, ships, `s`ingle or `m`ultiple hits, `v`isible."""

    code_parts = 3

    def __init__(self, mode: Mode) -> None:
        self._mode = mode

    def setup_from(self, answers: Answers) -> Setup:
        level = given("--level", answers.level, lambda text: choice(Level, text))
        return Setup(Settings(), self._mode, level or Level.NORMAL)

    def deal(self, setup: Setup, seed: str, player: str | None = None) -> Work[Game]:
        yield None
        return Game.start(setup, seed)

    def setup_of(self, start: Game) -> Setup:
        return start.setup

    def setup_code(self, setup: Setup) -> str:
        settings = setup.settings
        switches = ("m" if settings.multiple_hits else "s") + ("v" if settings.visible else "")
        return f"{setup.level}-{settings.size}x{settings.ships}-{switches}"

    def read_setup(self, code: str) -> Setup:
        if not (found := _SETUP_CODE.fullmatch(code)):
            raise BadInputError(_("it should look like {example}", example="normal-8x4-s"))
        level, size, ships, hits, visible = found.groups()
        settings = Settings(whole_number(size), hits == "m", bool(visible), whole_number(ships))
        return Setup(settings, self._mode, choice(Level, level))

    def label(self, setup: Setup) -> str:
        return messages.setup_label(setup)

    def same_game(self, start: Game, dealt: Game) -> bool:
        """Where the player's own ships lie is each player's choice."""

        def decided_by_seed(game: Game) -> tuple[object, ...]:
            enemy = {(ship.cell, ship.hull) for ship in game.computer.fleet}
            return enemy, sorted(ship.hull for ship in game.player.fleet)

        return decided_by_seed(start) == decided_by_seed(dealt)


class _DuelDealer(_Dealer):
    def setup_from(self, answers: Answers) -> Setup:
        if answers.level:
            raise BadInputError(_("--level is for the computer, so not for two players"))
        mode = given("--mode", answers.mode, lambda text: choice(Mode, text))
        return Setup(Settings(), mode or Mode.CLASSIC)

    def deal(self, setup: Setup, seed: str, player: str | None = None) -> Work[Game]:
        yards = [Shipyard(setup, seed, seat) for seat in Seat]
        for yard in yards:
            yard.scatter()
            yield None
        return Game.between(setup, ("Player 1", "Player 2"), [yard.fleet() for yard in yards])

    def label(self, setup: Setup) -> str:
        return messages.setup_label(setup, level=False)


class _Narrator(Narrator[Game, SeatView]):
    def picture(self, view: SeatView) -> str:
        return messages.picture(view)

    def prompt(self, view: SeatView) -> str:
        if view.names:
            return _("{name}, fire at (x,y):", name=view.names[view.to_move])
        return _("Fire at (x,y):")

    def rules(self, view: SeatView) -> str:
        aim = _("fire at column x, row y, each from 0 to {last}", last=view.setup.settings.size - 1)
        lines = [
            _("Destroy the enemy ships before yours are destroyed. A hit scores 10."),
            f"  x,y          {aim}",
            "  " + _("~ water   O undamaged ship   D damaged ship   X destroyed ship"),
            _("A second shot at a miss or a wreck is fired as typed, and costs the turn."),
        ]
        if view.setup.mode is Mode.SONAR:
            lines.append(_("A number is a ping: the steps to the nearest ship not yet hit."))
        return "\n".join(lines)

    def announce(self, view: SeatView) -> str:
        return messages.describe(view, view.event) if view.event else ""

    def ending(self, view: SeatView) -> str:
        return messages.final_score(view)

    def summary(self, history: History[Game]) -> dict[str, object]:
        game = history.state
        events = (event for move in history.events[: history.position] for event in move)
        pings = [event.ping for event in events if isinstance(event, Shot)]
        if game.names:
            return {
                "winner": None if game.winner is None else game.names[game.winner],
                "scores": [game.score(seat) for seat in Seat],
                "grids": [game.grid(seat) for seat in Seat],
                "pings": pings,
            }
        keys = "status round player_score computer_score player_grid computer_grid outcome"
        return {key: getattr(game, key) for key in keys.split()} | {"pings": pings}

    def hint(self, history: History[Game]) -> Work[Report]:
        game = history.state
        if game.status.over:
            move, reason = None, _("The game is over.")
            chances = yield from count_chances(game.view_of(Seat.FIRST))
        else:
            cell, reason, chances = yield from advise(game.view)
            move = str(cell)
        data: dict[str, object] = {"move": move, "reason": reason}
        if game.view.sonar:
            data |= {"chances": chances.rows(game.view.size), "exact": chances.exact}
        return Report(data, reason)


def _figures(history: History[Game]) -> Figures:
    game = history.state
    return Figures(game.player_score, game.player_shots, game.view_of(Seat.FIRST).hits)


def _shows_ships(history: History[Game]) -> bool:
    return history.state.setup.settings.visible


CLASSIC = Rules(
    _Dealer(Mode.CLASSIC),
    BattleCodec(),
    _Narrator(),
    seat_view,
    _figures,
    _shows_ships,
    computer_for,
)
SONAR = CLASSIC._replace(dealer=_Dealer(Mode.SONAR))
DUEL = Rules(
    _DuelDealer(Mode.CLASSIC), DuelCodec(), _Narrator(), seat_view, _figures, gives_help=False
)
