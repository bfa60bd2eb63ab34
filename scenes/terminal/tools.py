"""The commands that belong to one game: its settings file, its odds, its computer's strength."""

import sys
from dataclasses import asdict, replace

from config import multiples, settings
from config.flags import Flags
from config.paths import locate
from game import battleship, twofiftysix
from game.battleship.aiming.simulation import hunts
from game.checks import choice, given, whole_number
from game.errors import BadInputError
from game.language import _, plural
from game.messages import chance_in_words
from game.rng import given_or_new
from game.spec import Report
from game.twofiftysix.setup import set_text

MAX_GAMES = 1_000_000


def check(flags: Flags) -> Report:
    """Read the files that are named; with neither named, the two that a game would use."""
    data: dict[str, object] = {}
    lines = []
    if flags.multiples or not flags.settings:
        source = locate(multiples.FILE_NAME, flags.multiples)
        data["sets"] = sets = multiples.read_multiples(source.path)
        lines += [str(source), *(f"  {set_text(numbers)}" for numbers in sets)]
    if flags.settings or not flags.multiples:
        source = locate(settings.FILE_NAME, flags.settings)
        values = asdict(settings.read_settings(source.path))
        data |= values
        lines += [
            str(source),
            *(f"  {k}: {v}".replace("_", " ").lower() for k, v in values.items()),
        ]
    return Report(data, "\n".join(lines))


def odds(flags: Flags) -> Report:
    chance = twofiftysix.win_chance(flags.mode_in("256").rules.dealer.setup_from(flags.answers))
    text = _(
        "Chance of winning: {odds} ({chance:.9f})", odds=chance_in_words(chance), chance=chance
    )
    return Report({"win_chance": chance}, text)


def simulate(flags: Flags) -> Report:
    given("--mode", flags.mode, lambda text: choice(battleship.Mode, text))
    setup = flags.mode_in("battleship").rules.dealer.setup_from(flags.answers)
    usual = settings.read_settings(flags.settings) if flags.settings else battleship.Settings()
    size = given("--size", flags.size, whole_number)
    ships = given("--ships", flags.ships, whole_number)
    games = given("--games", flags.games, _game_count) or 1000
    chosen = replace(
        usual,
        size=usual.size if size is None else size,
        ships=usual.ships if ships is None else ships,
    )
    shots = misses = 0
    seed = given_or_new(flags.seed)
    for done, hunt in enumerate(hunts(replace(setup, settings=chosen), games, seed), 1):
        shots, misses = shots + hunt.shots, misses + hunt.misses
        if sys.stderr and sys.stderr.isatty():
            print(f"\r{done} / {games}", end="\n" if done == games else "", file=sys.stderr)
    text = plural(
        "{n:,} game: {misses:.2f} misses and {shots:.2f} shots on average to destroy a fleet",
        "{n:,} games: {misses:.2f} misses and {shots:.2f} shots on average to destroy a fleet",
        games,
        misses=misses / games,
        shots=shots / games,
    )
    means = {"mean_misses": misses / games, "mean_shots": shots / games}
    return Report({"games": games, **means, "seed": seed}, text)


def _game_count(text: str) -> int:
    games = whole_number(text)
    if not 1 <= games <= MAX_GAMES:
        raise BadInputError(_("the number of games is from 1 to {limit:,}", limit=MAX_GAMES))
    return games
