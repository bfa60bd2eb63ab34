"""The ways through placing: alone, again, and for two behind covers."""

from collections.abc import Callable, Sequence
from functools import partial

from game.battleship import Game, Mode, Seat, Setup, ShipList, messages
from game.battleship.fleet import Shipyard
from game.battleship.ship import checked_ship_name
from game.catalog import ModeSpec
from game.errors import BadInputError
from game.language import _
from game.rng import new_seed
from game.sessions.session import Session
from scenes.battleship.cover import CoverScene
from scenes.battleship.placing import PlacingScene
from scenes.framework.app import App
from scenes.framework.scene import Scene

_NAMES_OPTION = "battleship.names"
_REMEMBERED_NAMES = 32


def _checked_names(names: list[object]) -> list[str]:
    if not all(isinstance(name, str) for name in names):
        raise BadInputError
    return [checked_ship_name(str(name)) for name in names[:_REMEMBERED_NAMES]]


def _against_the_computer(app: App, yard: Shipyard, begin: Callable[[Game], object]) -> Scene:
    def done() -> None:
        app.options.remember(_NAMES_OPTION, yard.names[:_REMEMBERED_NAMES])
        begin(Game.start(yard.setup, yard.seed, yard.fleet()))

    return PlacingScene(app, yard, _("Place your fleet"), done)


def place_alone(app: App, setup: Setup, seed: str, *, scatter: bool) -> Scene:
    yard = Shipyard(setup, seed)
    names = app.options.recall(_NAMES_OPTION, list[str](), _checked_names)
    for index, name in enumerate(names[: setup.settings.ships]):
        yard.rename(index, name)
    if scatter or setup.mode is Mode.SONAR:
        yard.scatter()
    return _against_the_computer(app, yard, app.router.begin)


def play_again(app: App, spec: ModeSpec, start: Game) -> None:
    app.scenes.open(_place_again(app, start, new_seed(), app.router.begin))


def rematch(app: App, spec: ModeSpec, start: Game) -> None:
    app.scenes.open(place_for_two(app, start.setup, (start.names or ())[::-1], new_seed()))


def rearrange(app: App, session: Session[Game]) -> None:
    def begin(game: Game) -> None:
        session.withdraw()
        app.router.begin(game)

    app.scenes.push(_place_again(app, session.state, session.state.seed or "", begin))


def _place_again(app: App, game: Game, seed: str, begin: Callable[[Game], object]) -> Scene:
    """With the ships where they were in `game`."""
    yard = Shipyard(game.setup, seed)
    yard.copy(game.player.fleet)
    return _against_the_computer(app, yard, begin)


def place_for_two(
    app: App,
    setup: Setup,
    names: Sequence[str],
    seed: str,
    placed: Sequence[ShipList] = (),
    *,
    scatter: bool = False,
) -> Scene:
    """The cover before the next placing, or after the last."""
    if len(placed) == len(Seat):
        begin = partial(app.router.begin, Game.between(setup, names, placed))
        return CoverScene(
            app, messages.both_may_look(names), _("Start the battle"), begin, placed=True
        )
    seat = Seat(len(placed))
    yard = Shipyard(setup, seed, seat)
    if scatter:
        yard.scatter()

    def done() -> None:
        app.scenes.open(
            place_for_two(app, setup, names, seed, [*placed, yard.fleet()], scatter=scatter)
        )

    def lift() -> None:
        app.scenes.push(
            PlacingScene(app, yard, _("{name}'s fleet", name=names[seat]), done, alone=False)
        )

    return CoverScene(
        app, messages.look_away(names, seat), _("Place my fleet"), lift, placed=bool(placed)
    )
