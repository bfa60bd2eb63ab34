"""The ways through placing: alone, again, and for two behind covers."""

from collections.abc import Sequence
from functools import partial

from game.battleship import Game, Mode, Seat, Setup, messages
from game.battleship.fleet import Shipyard
from game.battleship.ship import checked_ship_name
from game.catalog import ModeSpec
from game.errors import BadInputError
from game.language import _
from game.rng import new_seed
from game.sessions import opening
from game.sessions.session import Session
from game.work import Work
from scenes.battleship.cover import CoverScene
from scenes.battleship.drafts import Draft, read_draft
from scenes.battleship.placing import PlacingScene
from scenes.framework.app import App
from scenes.framework.scene import Scene

_NAMES_OPTION = "battleship.names"
_REMEMBERED_NAMES = 32


def _checked_names(names: list[object]) -> list[str]:
    if not all(isinstance(name, str) for name in names):
        raise BadInputError
    return [checked_ship_name(str(name)) for name in names[:_REMEMBERED_NAMES]]


def _against_the_computer(app: App, yard: Shipyard, replaces: Session[Game] | None = None) -> Scene:
    def done() -> None:
        app.options.remember(_NAMES_OPTION, yard.names[:_REMEMBERED_NAMES])
        if replaces:
            replaces.attempt.withdraw()
        app.router.begin(Game.start(yard.setup, yard.seed, yard.fleet()))

    draft = Draft([yard], replaces=replaces.attempt.bookmark if replaces else "")
    return PlacingScene(app, yard, _("Place your fleet"), done, bookmark=draft.bookmark)


def place_alone(app: App, setup: Setup, seed: str, *, scatter: bool) -> Scene:
    yard = Shipyard(setup, seed)
    names = app.options.recall(_NAMES_OPTION, list[str](), _checked_names)
    for index, name in enumerate(names[: setup.settings.ships]):
        yard.rename(index, name)
    if scatter or setup.mode is Mode.SONAR:
        yard.scatter()
    return _against_the_computer(app, yard)


def place_for_two(
    app: App, setup: Setup, names: Sequence[str], seed: str, *, scatter: bool = False
) -> Scene:
    yards = [Shipyard(setup, seed, seat) for seat in Seat]
    if scatter:
        for yard in yards:
            yard.scatter()
    return _cover(app, Draft(yards, names))


def play_again(app: App, spec: ModeSpec, start: Game) -> None:
    app.scenes.open(_against_the_computer(app, _as_placed(start, new_seed())))


def rematch(app: App, spec: ModeSpec, start: Game) -> None:
    app.scenes.open(place_for_two(app, start.setup, (start.names or ())[::-1], new_seed()))


def rearrange(app: App, session: Session[Game]) -> None:
    yard = _as_placed(session.state, session.state.seed or "")
    app.scenes.push(_against_the_computer(app, yard, session))


def reopen(app: App, bookmark: str) -> Work[Scene]:
    """Two players come back to a cover, since either may be looking."""
    draft = read_draft(bookmark)
    if draft.players:
        return _cover(app, draft)
    game = (yield from opening.reopen(draft.replaces, app.store)) if draft.replaces else None
    untouched = game if game and not game.history.moves else None  # another tab may have played
    return _against_the_computer(app, draft.yards[0], untouched)


def _as_placed(game: Game, seed: str) -> Shipyard:
    yard = Shipyard(game.setup, seed)
    yard.copy(game.player.fleet)
    return yard


def _cover(app: App, draft: Draft) -> Scene:
    """Before the next placing, or after the last."""
    yards, names = draft.yards, draft.players
    if draft.done == len(Seat):
        game = Game.between(yards[0].setup, names, [yard.fleet() for yard in yards])
        words, begin = messages.both_may_look(names), partial(app.router.begin, game)
        return CoverScene(app, words, _("Start the battle"), begin, draft.bookmark, placed=True)
    seat = Seat(draft.done)

    def done() -> None:
        app.scenes.open(_cover(app, draft._replace(done=seat + 1)))

    def lift() -> None:
        title = _("{name}'s fleet", name=names[seat])
        app.scenes.push(PlacingScene(app, yards[seat], title, done, alone=False))

    words, placed = messages.look_away(names, seat), bool(draft.done)
    return CoverScene(app, words, _("Place my fleet"), lift, draft.bookmark, placed=placed)
