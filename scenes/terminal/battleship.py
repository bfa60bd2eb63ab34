"""Battleship in the terminal."""

from functools import partial

from config import settings
from config.answers import answers_battleship
from config.flags import Flags
from config.paths import locate
from game.battleship import Cell, Game, Level, Mode, Setup, Ship, computer_shot, messages
from game.battleship.aiming.hints import advise
from game.battleship.fleet import Shipyard
from game.battleship.waters import Waters
from game.rng import given_or_new
from game.work import finish
from scenes.terminal.console import ask, ask_name
from scenes.terminal.table import Table

_LINE_WIDTH = 80
_GUTTER = 6
_LISTED_SHIPS = 12


def set_up(flags: Flags) -> Game:
    answers = answers_battleship(flags)
    source = locate(settings.FILE_NAME, flags.settings)
    chosen = settings.read_settings(source.path)
    setup = Setup(chosen, answers.mode or Mode.CLASSIC, answers.level or Level.NORMAL)
    print(f"Settings: {source}\n{setup.mode.capitalize()}: {messages.setup_label(setup)}")
    yard = Shipyard(setup, given_or_new(flags.seed))
    if flags.random_fleet:
        yard.scatter()
    else:
        print("Place your ships. (Starting with --random-fleet does it for you.)")

    def place(index: int, text: str) -> None:
        yard.place(index, Cell.parse(text, chosen.size))

    while (index := yard.next_unplaced) is not None:
        prompt = f"Name of ship {index + 1} of {chosen.ships} (3 to 15 characters)"
        ask_name(prompt, partial(yard.rename, index))
        ask(
            f"Cell for {yard.names[index]} (x,y from 0 to {chosen.size - 1})", partial(place, index)
        )
    return Game.start(setup, yard.seed, yard.fleet())


def picture(game: Game) -> str:
    ours = _grid("Your fleet", game.player, game.player_grid)
    theirs = _grid("Enemy waters", game.computer, game.computer_grid)
    width = max(map(len, ours)) + _GUTTER
    if 2 * width - _GUTTER <= _LINE_WIDTH:
        grids = [left.ljust(width) + right for left, right in zip(ours, theirs, strict=True)]
    else:
        grids = [*ours, "", *theirs]
    scores = f"Round {game.round}   Player {game.player_score}   Computer {game.computer_score}"
    return "\n".join([scores, *grids, _hulls(game.player_ships)])


def _grid(title: str, waters: Waters, rows: list[str]) -> list[str]:
    size = len(rows)
    pings = {ping.cell: str(ping.distance) for ping in waters.view.pings}
    width = len(str(2 * size - 2 if waters.view.sonar else size - 1))
    lines = [["", *map(str, range(size))]]
    for y, row in enumerate(rows):
        lines.append([str(y), *(pings.get(Cell(x, y), mark) for x, mark in enumerate(row))])
    return [title, *(" ".join(cell.rjust(width) for cell in line) for line in lines)]


def _hulls(ships: tuple[Ship, ...]) -> str:
    listed = [f"{ship.name} {ship.hull - ship.hits}/{ship.hull}" for ship in ships[:_LISTED_SHIPS]]
    more = f", and {len(ships) - len(listed)} more" if len(ships) > len(listed) else ""
    return f"Your hulls: {', '.join(listed)}{more}"


class TableBattleship(Table[Game]):
    prompt = "Fire at (x,y):"

    def picture(self) -> str:
        return picture(self.session.state)

    def rules(self) -> str:
        view = self.session.state.view
        text = (
            "Destroy the enemy ships before yours are destroyed. A hit scores 10.\n"
            f"  x,y          fire at column x, row y, each from 0 to {view.size - 1}\n"
            "  ~ water   O undamaged ship   D damaged ship   X destroyed ship\n"
            "A second shot at a miss or a wreck is fired as typed, and costs the turn."
        )
        if view.sonar:
            text += "\nA number is a ping: the steps from there to the nearest ship not yet hit."
        return text

    def move(self, text: str) -> None:
        self._fire(Cell.parse(text, self.session.state.view.size))

    def catch_up(self) -> None:
        game = self.session.state
        if not game.players_turn and not game.status.over:
            self._fire(computer_shot(game))

    def hint(self) -> str:
        return finish(advise(self.session.state.view)).reason

    def _fire(self, cell: Cell) -> None:
        print(messages.describe(self.session.play(cell)[0]))
