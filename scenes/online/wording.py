"""How a room stands, in words."""

from math import ceil

from game.battleship.messages import MODE_NAMES, setup_label
from game.language import _, later
from game.messages import sentence
from game.rooms.protocol import MAX_RACERS
from game.rooms.states import HOST, Duellist, DuelState, Entrant, Phase, RaceState, RoomState
from scenes.framework.network import Hosting
from scenes.online.connection import Connection, Contact


def game_line(state: RoomState) -> str:
    if isinstance(state, RaceState):
        return f"{_('Squall')} · {_('Race')}"
    return f"{_(MODE_NAMES[state.setup.mode])} · {setup_label(state.setup, level=False)}"


def invitation_to(state: RoomState) -> str:
    host = state.players[HOST].name
    if isinstance(state, DuelState) and state.phase is Phase.WAITING:
        words = _("{name} invites you to a duel.", name=host)
    elif isinstance(state, DuelState) or len(state.players) == MAX_RACERS:
        words = _("{name}'s room is full, but you can watch.", name=host)
    elif state.phase is Phase.PLAYING and not state.starts_in_ms:
        words = _("{name}'s race is on. You get a seat in the next one.", name=host)
    else:
        words = _("{name} invites you to a race.", name=host)
    return f"{words}\n{game_line(state)}"


def departures(before: RoomState, state: RoomState) -> list[str]:
    if before.me and not state.me:
        return [_("Your seat has been freed.")]
    staying = {player.name for player in state.players if not player.left}
    gone = (each.name for each in before.others if not each.left and each.name not in staying)
    return [sentence(_("{name} has left", name=name)) for name in gone]


def standing_of(player: Entrant, state: RoomState) -> str:
    if not player.present:
        return _("away")
    placing = state.phase is Phase.PLACING and isinstance(player, Duellist) and not player.ready
    return _("placing ships") if placing else _("ready")


def tally_line(state: RoomState) -> str:
    listed = (player for player in state.players if player.wins or isinstance(state, DuelState))
    tally = " – ".join(f"{player.name} ({player.wins})" for player in listed)
    return tally and _("Games won: {tally}", tally=tally)


def result_title(state: RoomState) -> str:
    if state.winner is None:
        return _("A draw")
    if state.winner == state.seat:
        return _("You win!")
    return _("{name} wins!", name=state.players[state.winner].name)


def why_they_won(state: RaceState) -> str:
    """Nothing, once the winner is alone in the room."""
    racers = [state.players[seat] for seat in state.ranking if state.players[seat].done]
    if len(racers) < 2:
        return ""
    first, second = racers[:2]
    if state.winner is None:
        return _("Nothing tells the best runs apart.")
    if first.solved != second.solved:
        return _("{name} solved the most.", name=first.name)
    if first.missed != second.missed:
        return _("Level on puzzles solved, but {name} missed fewer.", name=first.name)
    return _("Level on solved and missed, but {name} got there first.", name=first.name)


def who_is_away(state: RoomState) -> str:
    for player in state.others:
        if not player.present:
            return _(
                later("{name} has left") if player.left else later("{name} is away"),
                name=player.name,
            )
    return ""


def who_starts(state: RaceState) -> str:
    host = state.players[HOST]
    if not state.me:
        return _("You are watching.")
    if state.seat == HOST:
        return ""
    if host.present:
        return _("{name} starts the race.", name=host.name)
    return _("{name} is not here, so anyone may start the race.", name=host.name)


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


def no_network() -> tuple[str, str]:
    return _("No network"), _(
        "This computer has no address that others can reach. Join a Wi-Fi, and try again."
    )


def nobody_comes() -> str:
    return _(
        "Nobody yet? Both must be on the same Wi-Fi, and not a guests' one. A firewall or "
        "a VPN here may be in the way, or the address may be the wrong one."
    )


def lobby_words(connection: Connection, *, lonely: bool) -> tuple[str, str]:
    """A heading and its explanation."""
    state = connection.state
    if not state or connection.contact is Contact.FAILED:
        return _before_the_room(connection)
    if connection.contact is not Contact.UP:
        return _("Reconnecting…"), connection.problem
    if state.phase is Phase.WAITING:
        return _invitation(state, connection.hosting, lonely=lonely)
    if isinstance(state, RaceState) and state.starts_in_ms:
        return str(max(1, ceil(connection.seconds_to_start))), _("The race is about to start.")
    return _under_way(state)


def _before_the_room(connection: Connection) -> tuple[str, str]:
    match connection.contact:
        case Contact.FAILED:
            return _("No room"), connection.problem
        case Contact.STARTING:
            return _("Getting ready…"), _(
                "The first time, building your friend's page takes a little while."
            )
        case Contact.LOST:
            about = _(
                "No server answers at {address} yet. It is tried again until one does.",
                address=connection.server,
            )
            return _("Connecting…"), connection.problem or about
    return _("Connecting…"), ""


def _invitation(state: RoomState, hosting: Hosting | None, *, lonely: bool) -> tuple[str, str]:
    if isinstance(state, RaceState) and state.seat != HOST:
        return _("You are in") if state.me else _("Race"), who_starts(state)
    if not state.me:
        return _("Waiting for a friend"), _("You are watching.")
    if not hosting:
        return _("Scan to join"), _("Your friend needs only a browser, and this link.")
    if not hosting.addresses:
        return no_network()
    lines = [*filter(None, [hosting.notice]), own_server_notice()]
    if lonely and not state.others:
        lines.append(nobody_comes())
    if hosting.no_page:
        only = _("The link works only in another copy of the desktop game.")
        return _("Send the link"), " ".join([hosting.no_page, only, *lines])
    return _("Scan to join"), " ".join(
        [_("Your friend needs only a browser, on the same Wi-Fi."), *lines]
    )


def _under_way(state: RoomState) -> tuple[str, str]:
    watching = "" if state.me else _("You are watching.")
    if isinstance(state, DuelState):
        about = _("The battle starts when both fleets are placed.")
        return _("Placing ships"), f"{about} {watching}".strip()
    if state.phase is Phase.OVER:
        lines = why_they_won(state), tally_line(state), who_starts(state)
        return result_title(state), "\n".join(filter(None, lines))
    about = _("Your run is over.") if state.me and state.me.done else watching
    if state.me and not any(each.present and not each.done for each in state.players):
        about = f"{about} {_('The rest are away. The race ends unless they are back in a moment.')}"
    return _("The race is on"), about
