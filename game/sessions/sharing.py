"""What an ending says about the game, and the text that passes a daily result on."""

from collections.abc import Callable, Sequence
from typing import Any

from game.language import _, plural
from game.messages import duration, move_count
from game.sessions import clock
from game.sessions.activities import Activity
from game.sessions.scoring import stars_of
from game.sessions.session import Session
from game.sessions.settling import Verdict
from game.spec import Flaw
from game.state import Status
from game.storage.changes import Solved


def day_card(
    pair: Sequence[tuple[Activity, Solved | None]], streak: int, link_to: Callable[[str], str] = str
) -> str:
    """A day's results in a few short lines that give no move away."""
    lines = [f"Split & Sink · {pair[0][0].filed.daily}"]
    for daily, solve in pair:
        lines.append(f"{_(daily.spec.title)} {result_line(solve) if solve else star_signs(0)}")
    return "\n".join(
        [*lines, streak_line(streak), *(link_to(daily.code) for daily, _solve in pair)]
    )


def result_line(solve: Solved) -> str:
    stars = star_signs(stars_of(solve))
    if solve.par is None:
        return f"{stars} {duration(solve.seconds)}"
    return f"{stars} {_('{moves}, par {par}', moves=move_count(solve.moves), par=solve.par)}"


def star_signs(stars: int) -> str:
    return f"{'★' * stars:☆<3}"


def solved_line(solve: Solved) -> str:
    return _(
        "Solved in {moves}, {time}.", moves=move_count(solve.moves), time=duration(solve.seconds)
    )


def streak_line(streak: int) -> str:
    return plural("Streak: {n} day.", "Streak: {n} days.", streak)


def next_pair_line() -> str:
    hours, minutes = divmod(int(clock.seconds_to_midnight()) // 60, 60)
    return _("The next pair comes in {hours} h {minutes} min.", hours=hours, minutes=minutes)


def remarks(session: Session[Any], verdict: Verdict) -> list[str]:
    """What is worth saying of an ending, beyond who won."""
    lines, prizes = [], verdict.prizes
    won = session.state.status is Status.WON
    if prizes.solve and session.activity.filed.daily:
        lines.append(_daily_line(prizes.solve))
    elif prizes.solve:
        lines.append(
            _stars_line(prizes.solve.moves, session.activity.par, Flaw(prizes.solve.flaws))
        )
    elif verdict.new_best:
        lines.append(_("That is a personal best."))
    elif verdict.counted and session.spec.best and won:
        if Flaw.HELPED in verdict.flaws:
            lines.append(_("With help, so it sets no best."))
        elif verdict.result and verdict.result.repeated:
            lines.append(_("You have met this game before, so it sets no best."))
    elif won and verdict.result and not (verdict.result.won or session.state.names):
        lines.append(_("Only a game's first ending counts, and that was a loss."))
    if verdict.tally and (names := session.state.names):
        tally = f"{names[0]} ({verdict.tally[0]}) – {names[1]} ({verdict.tally[1]})"
        lines.append(_("Games won: {tally}", tally=tally))
    lines += prizes.news
    if prizes.streak is not None and won:
        lines.append(f"{streak_line(prizes.streak)} {next_pair_line()}")
    return lines


def _daily_line(solve: Solved) -> str:
    flaws = Flaw(solve.flaws)
    if Flaw.HINTED in flaws:
        return f"{solved_line(solve)} {_('A hint held it to one star.')}"
    if Flaw.SLIPPED in flaws:
        return f"{solved_line(solve)} {_('A wrong ship cost the third star.')}"
    if solve.par and not solve.at_par:
        return f"{solved_line(solve)} {_('Par is {par}.', par=solve.par)}"
    return solved_line(solve)


def _stars_line(moves: int, par: int | None, flaws: Flaw) -> str:
    if Flaw.HINTED in flaws:
        return _("Try again with no hint, for more stars.")
    if Flaw.SLIPPED in flaws:
        return _("A wrong ship cost the third star.")
    if par is None:
        return _("No hints, and no wrong ship left standing. Perfect!")
    if moves <= par:
        return _("{moves}, no hints: that is par. Perfect!", moves=move_count(moves))
    return _("{moves}, no hints. It can be done in {par}.", moves=move_count(moves), par=par)
