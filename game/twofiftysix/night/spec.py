"""Night shift, as the shared layers see it."""

from typing import cast

from game.checks import checked_player, given
from game.errors import BadInputError, located
from game.fields import Fields
from game.history import History
from game.language import _
from game.spec import Answers, Codec, Dealer, Figures, Narrator, Report, Rules
from game.twofiftysix.messages import describe
from game.twofiftysix.moves import Merged, Split
from game.twofiftysix.night import hours, messages
from game.twofiftysix.night.game import Night, NightView
from game.twofiftysix.setup import DEFAULT_PLAYER, Setup
from game.work import Work


class _Dealer(Dealer[Night, Setup]):
    """There is one set-up, that of the first hour, so a code has only the seed."""

    code_parts = 0

    def setup_from(self, answers: Answers) -> Setup:
        if (answers.set, answers.target, answers.buffers) != (None, None, None):
            raise BadInputError(_("Night shift takes no --set, --target or --buffers"))
        return hours.setup_in(0, given("--name", answers.name, checked_player) or DEFAULT_PLAYER)

    def deal(self, setup: Setup, seed: str, player: str | None = None) -> Work[Night]:
        yield None
        return Night.at_dusk(seed, player=player or setup.player)

    def setup_of(self, start: Night) -> Setup:
        return start.setup

    def setup_code(self, setup: Setup) -> str:
        return ""

    def read_setup(self, code: str) -> Setup:
        return hours.setup_in(0, DEFAULT_PLAYER)

    def label(self, setup: Setup) -> str:
        return _("From dusk to dawn")

    def same_game(self, start: Night, dealt: Night) -> bool:
        return start.draws == dealt.draws


class _Codec(Codec[Night]):
    def read(self, fields: Fields, seed: str | None, moves: list[str]) -> Work[Night]:
        player, count = fields.get("player", str), fields.length("draws")
        with located("'player'"):
            checked_player(player)
        with located("'draws'"):
            if count > hours.CRATES:
                raise BadInputError(_("a night has at most {limit} draws", limit=hours.CRATES))
        draws = fields.list_of("draws", int)
        yield None
        with located("'draws'"):
            return Night.at_dusk(seed, draws, player)

    def opening(self, start: Night) -> dict[str, object]:
        return {"mode": "night", "player": start.setup.player, "draws": list(start.draws)}


class _Narrator(Narrator[Night, NightView]):
    def picture(self, view: NightView) -> str:
        return messages.picture(view)

    def prompt(self, view: NightView) -> str:
        return _("Move (SL, SR, ML, MR):")

    def rules(self, view: NightView) -> str:
        goal = _(
            "Merge up to the order, and a ship sails with it. Each hour brings 24 crates, twice as "
            "large as the last. One whose kind has stopped is dead weight, shown in brackets."
        )
        park = _("park left or right: lower the crate onto that barge, and take the next")
        merge = _("merge left or right: add that barge's top crate, if it equals the hook's")
        return f"{goal}\n  SL, SR       {park}\n  ML, MR       {merge}"

    def announce(self, view: NightView) -> str:
        hour = messages.new_hour(view) * messages.hour_has_struck(view)
        return " ".join(filter(None, (describe(view.event), messages.sailing(view), hour)))

    def ending(self, view: NightView) -> str:
        return messages.ending(view)

    def summary(self, history: History[Night]) -> dict[str, object]:
        night, keys = history.state, ("status", "total", "left", "right", "shipped", "hour")
        return {key: getattr(night, key) for key in keys} | {"order": night.setup.target}

    def hint(self, history: History[Night]) -> Work[Report]:
        raise BadInputError(_("this game has no undo and no hints"))


def _view(history: History[Night], position: int, seat: int | None) -> NightView:
    return history.states[position].view(
        cast(Split | Merged | None, history.event_before(position))
    )


NIGHT = Rules(
    _Dealer(),
    _Codec(),
    _Narrator(),
    _view,
    lambda history: Figures(history.state.shipped, history.position),
    gives_help=False,
)
