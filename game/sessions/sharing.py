"""What an ending says about the game, and the text that passes a daily result on."""

from datetime import datetime, time, timedelta
from typing import Any

from game.language import _, plural
from game.messages import duration, move_count
from game.sessions.session import Session
from game.sessions.settling import Verdict
from game.spec import Flaw
from game.state import Status


def daily_text(session: Session[Any], verdict: Verdict, code: str | None) -> str:
    """A few short lines that give no move away."""
    won = session.state.status is Status.WON
    moves, seconds = session.history.position, session.clock.seconds
    helped, repeated = (
        Flaw.HELPED in verdict.flaws,
        bool(verdict.result and verdict.result.repeated),
    )
    if (first := verdict.result) and first.won:  # whatever has been played since
        won, moves, seconds, helped = True, first.moves, first.seconds, first.helped
    fields = {"moves": move_count(moves), "time": duration(seconds)}
    if not won:
        result = _("Stuck after {moves}, {time}.", **fields)
    elif helped:
        result = _("Solved in {moves}, {time}, with help.", **fields)
    elif repeated:
        result = _("Solved in {moves}, {time}, not at the first try.", **fields)
    else:
        result = _("Solved in {moves}, {time}.", **fields)
    heading = f"Split & Sink · {_(session.spec.title)} · {session.activity.filed.daily}"
    lines = [heading, result, streak_line(verdict.prizes.streak or 0)]
    return "\n".join([*lines, _("Code: {code}", code=code)] if code else lines)


def streak_line(streak: int) -> str:
    return plural("Streak: {n} day.", "Streak: {n} days.", streak)


def next_pair_line() -> str:
    now = datetime.now()
    midnight = datetime.combine(now.date() + timedelta(days=1), time())
    hours, minutes = divmod(int(midnight.timestamp() - now.timestamp()) // 60, 60)
    return _("The next pair comes in {hours} h {minutes} min.", hours=hours, minutes=minutes)


def remarks(session: Session[Any], verdict: Verdict) -> list[str]:
    """What is worth saying of an ending, beyond who won."""
    lines = []
    if verdict.prizes.stars:
        lines.append(_stars_line(session.history.position, session.activity.par, verdict.flaws))
    elif verdict.new_best:
        lines.append(_("That is a personal best."))
    elif verdict.counted and session.spec.best and session.state.status is Status.WON:
        if Flaw.HELPED in verdict.flaws:
            lines.append(_("With help, so it sets no best."))
        elif verdict.result and verdict.result.repeated:
            lines.append(_("You have met this game before, so it sets no best."))
    if verdict.tally and (names := session.state.names):
        tally = f"{names[0]} ({verdict.tally[0]}) – {names[1]} ({verdict.tally[1]})"
        lines.append(_("Games won: {tally}", tally=tally))
    if verdict.prizes.streak is not None:
        lines += [streak_line(verdict.prizes.streak), next_pair_line()]
    return lines


def _stars_line(moves: int, par: int | None, flaws: Flaw) -> str:
    if Flaw.HINTED in flaws:
        return _("Solve it with no hint for a second star.")
    if Flaw.SLIPPED in flaws:
        return _("No hints. Never mark a wrong ship, and the third star is yours.")
    if par is None:
        return _("No hints, and not one wrong ship. Perfect!")
    if moves <= par:
        return _("{moves}, no hints: that is par. Perfect!", moves=move_count(moves))
    return _("{moves}, no hints. It can be done in {par}.", moves=move_count(moves), par=par)
