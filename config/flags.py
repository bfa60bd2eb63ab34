"""What the command line asked for. A flag that was not given is None or False."""

from pathlib import Path
from typing import NamedTuple

from config.limits import Limits
from config.paths import default_data_dir, default_out_dir
from game.catalog import GAMES, ModeSpec, mode_at, mode_names, modes_of
from game.checks import not_among
from game.errors import BadInputError, located
from game.language import _
from game.spec import Answers

FOR_TWO = mode_at("battleship/duel")
"""The mode that --two-players chooses."""


class Flags(NamedTuple):
    command: str | None = None
    record: Path | None = None
    text: bool = False
    json: bool = False
    language: str | None = None
    resume: bool = False
    daily: bool = False
    puzzle: str | None = None
    code: str | None = None
    seed: str | None = None
    multiples: Path | None = None
    settings: Path | None = None
    out_dir: Path | None = None
    data_dir: Path | None = None
    name: str | None = None
    mode: str | None = None
    set: str | None = None
    target: str | None = None
    buffers: int | None = None
    level: str | None = None
    random_fleet: bool = False
    two_players: bool = False
    size: str | None = None
    ships: str | None = None
    games: str | None = None
    voyage: bool = False
    host: str | None = None
    port: int | None = None
    site: Path | None = None
    no_site: bool = False
    behind_proxy: bool = False
    server: str | None = None
    link: str | None = None
    limits: Limits = Limits()

    @property
    def data_folder(self) -> Path:
        return self.data_dir or default_data_dir()

    @property
    def out_folder(self) -> Path:
        return self.out_dir or (Path() if self.text else default_out_dir())

    @property
    def game(self) -> str | None:
        return self.command if self.command in GAMES else None

    @property
    def naming_a_game(self) -> list[str]:
        """The flags, of those given, that each name a game outright."""
        asked = {
            "--code": self.code is not None,
            "--puzzle": self.puzzle is not None,
            "--daily": self.daily,
            "--voyage": self.voyage,
            "squall": self.command == "squall",
        }
        return [flag for flag, was_given in asked.items() if was_given]

    @property
    def answers(self) -> Answers:
        return Answers(self.name, self.mode, self.set, self.target, self.buffers, self.level)

    def mode_in(self, game: str) -> ModeSpec:
        """The mode of `game` that the flags ask for."""
        if self.two_players:
            if game != FOR_TWO.game:
                raise BadInputError(_("this game is not for two players"))
            return FOR_TWO
        specs = [spec for spec in modes_of(game) if spec is not FOR_TWO]
        if self.mode is None:
            return self._implied(specs)
        if self.mode not in mode_names(game):
            with located("--mode"):
                raise not_among("mode", mode_names(game), self.mode)
        return next(spec for spec in specs if spec.name == self.mode)

    def _implied(self, specs: list[ModeSpec]) -> ModeSpec:
        """Classic, unless only another mode has what was asked for."""
        if self.daily or self.voyage or self.puzzle is not None:
            return next((spec for spec in specs if spec.ranked), specs[0])
        usual = next(spec for spec in specs if spec.name == mode_names(spec.game)[0])
        if self.level is None:
            return usual
        return next((spec for spec in (usual, *specs) if self._takes_level(spec)), usual)

    def _takes_level(self, spec: ModeSpec) -> bool:
        try:
            spec.rules.dealer.setup_from(Answers(level=self.level))
        except BadInputError:
            return False
        return True

    def fitted_to(self, spec: ModeSpec) -> "Flags":
        """They were checked for the mode that they ask for, and `spec` may be another."""
        flags = self
        if flags.game not in (None, spec.game) or spec.game not in GAMES:
            flags = flags.without_answers()
        elif flags.mode_in(spec.game) != spec:
            flags = flags._replace(mode=None, two_players=False)
        try:
            spec.rules.dealer.setup_from(flags.answers)
        except BadInputError:
            return flags.without_answers()._replace(
                seed=flags.seed, random_fleet=flags.random_fleet
            )
        return flags

    def without_answers(self) -> "Flags":
        """Set-up flags fill in the first game only; a seed would otherwise repeat for ever."""
        return self._replace(
            **Answers()._asdict(),
            seed=None,
            code=None,
            puzzle=None,
            daily=False,
            voyage=False,
            random_fleet=False,
            two_players=False,
        )
