"""How a room stands, in words."""

from math import ceil

from game.battleship.messages import MODE_NAMES, setup_label
from game.language import _
from scenes.framework.network import Hosting
from scenes.online.connection import Connection, Line
from scenes.online.state import Player, RoomState


def game_line(state: RoomState) -> str:
    if not state.setup:
        return f"{_('Squall')} · {_('Race')}"
    return f"{_(MODE_NAMES[state.setup.mode])} · {setup_label(state.setup, level=False)}"


def standing_of(player: Player, state: RoomState) -> str:
    if not player.present:
        return _("away")
    return _("placing ships") if state.phase == "placing" and not player.ready else _("ready")


def tally_line(state: RoomState) -> str:
    listed = (player for player in state.players if player.wins or state.setup)
    tally = " – ".join(f"{player.name} ({player.wins})" for player in listed)
    return tally and _("Games won: {tally}", tally=tally)


def result_title(state: RoomState) -> str:
    if state.winner is None:
        return _("A draw")
    if state.winner == state.seat:
        return _("You win!")
    return _("{name} wins!", name=state.players[state.winner].name)


def who_is_away(state: RoomState) -> str:
    away = [player.name for player in state.others if not player.present]
    return _("{name} is away", name=away[0]) if away else ""


def turn_words(state: RoomState) -> str:
    if state.to_move is None:
        return ""
    away = who_is_away(state)
    turn = (
        _("Your turn")
        if state.to_move == state.seat
        else _("{name}'s turn", name=state.players[state.to_move].name)
    )
    return f"{turn} ({away})" if away else turn


def own_server_notice() -> str:
    return _("Until you quit the game, this computer takes visitors from its network.")


def lobby_words(connection: Connection, *, lonely: bool) -> tuple[str, str]:
    """A heading and its explanation."""
    state = connection.state
    if not state or connection.line is Line.FAILED:
        return _before_the_room(connection)
    if connection.line is not Line.UP:
        return _("Reconnecting…"), connection.problem
    if state.phase == "waiting":
        return _invitation(state, connection.hosting, lonely=lonely)
    if not state.setup and state.phase != "over" and not state.seed:
        seconds = max(1, ceil(state.starts_in_ms / 1000 - connection.age))
        return str(seconds), _("The race is about to start.")
    return _under_way(state)


def _before_the_room(connection: Connection) -> tuple[str, str]:
    match connection.line:
        case Line.FAILED:
            return _("No room"), connection.problem
        case Line.STARTING:
            return _("Getting ready…"), _(
                "The first time, building your friend's page takes a little while."
            )
        case Line.LOST:
            about = _(
                "No server answers at {address} yet. It is tried again until one does.",
                address=connection.server,
            )
            return _("Connecting…"), connection.problem or about
    return _("Connecting…"), ""


def _invitation(state: RoomState, hosting: Hosting | None, *, lonely: bool) -> tuple[str, str]:
    if state.seat != 0:
        starter = _("{name} starts the race.", name=state.players[0].name)
        return _("You are in"), starter if state.me else _("You are watching.")
    if not hosting:
        return _("Scan to join"), _("Your friend needs only a browser, and this link.")
    if not hosting.addresses:
        return _("No network"), _(
            "This computer has no address that others can reach. Join a Wi-Fi, and try again."
        )
    lines = [own_server_notice()]
    if lonely and not state.others:
        lines.append(
            _(
                "Nobody yet? Both must be on the same Wi-Fi, and not a guests' one. A firewall or "
                "a VPN here may be in the way, or the address may be the wrong one."
            )
        )
    if hosting.no_page:
        only = _("The link works only in another copy of the desktop game.")
        return _("Send the link"), " ".join([hosting.no_page, only, *lines])
    return _("Scan to join"), " ".join(
        [_("Your friend needs only a browser, on the same Wi-Fi."), *lines]
    )


def _under_way(state: RoomState) -> tuple[str, str]:
    watching = "" if state.me else _("You are watching.")
    if state.setup:
        about = _("The battle starts when both fleets are placed.")
        return _("Placing ships"), f"{about} {watching}".strip()
    if state.phase != "over":
        return _("The race is on"), _(
            "Your run is over."
        ) if state.me and state.me.done else watching
    again = _("{name} starts the race.", name=state.players[0].name) * (state.seat != 0)
    return result_title(state), f"{tally_line(state)}\n{again}".strip()
