"""What an ending says about the game, in the window and the terminal alike."""

from typing import Any

from game.ideas import Idea
from game.language import _, plural
from game.messages import move_count
from game.progress import days
from game.progress.estimate import Standing
from game.progress.facts import Solved
from game.sessions.cards import side_by_side
from game.sessions.session import Session
from game.sessions.settling import Verdict
from game.sessions.voyage import standing_line
from game.state import Status


def streak_line(streak: int) -> str:
    return plural("Streak: {n} day.", "Streak: {n} days.", streak)


def remarks(session: Session[Any], verdict: Verdict, idea: Idea | None = None) -> list[str]:
    """What is worth saying of an ending, beyond who won. `idea` is a puzzle's key one."""
    prizes, day = verdict.prizes, session.activity.filed.daily
    lines = [_how_it_went(prizes.solve, session.activity.par)] if prizes.solve else []
    lines += _about_bests(session, verdict)
    if idea:
        lines.append(_("Key idea: {idea}.", idea=_(idea.title)))
    if verdict.tally and (names := session.state.names):
        tally = f"{names[0]} ({verdict.tally[0]}) – {names[1]} ({verdict.tally[1]})"
        lines.append(_("Games won: {tally}", tally=tally))
    if verdict.friends_score is not None:
        own = session.rules.figures(session.history).score
        lines.append(side_by_side(own, verdict.friends_score))
    lines += prizes.news
    standing = [_rank_line(*verdict.rank_change)] if verdict.rank_change else []
    if day and prizes.stars and day > days.today():
        standing.append(_("It counts tomorrow."))
    elif prizes.stars and prizes.streak:
        standing.append(streak_line(prizes.streak))
    return list(filter(None, [*lines, " ".join(filter(None, standing))]))


def _how_it_went(solve: Solved, par: int | None) -> str:
    if not solve.stars:
        return _("No stars this time.") if solve.daily or solve.round else _("It waits on the map.")
    if solve.hint:
        tries = _("Try {number}, with a hint.", number=solve.tries)
    else:
        tries = _("Try {number}, with no hint.", number=solve.tries)
    figure = _("{moves}, par {par}", moves=move_count(solve.moves), par=par) + "." if par else ""
    return " ".join(filter(None, [tries if solve.reaches else "", figure]))


def _about_bests(session: Session[Any], verdict: Verdict) -> list[str]:
    if verdict.new_best:
        return [_("That is a personal best.")]
    if session.tries or not verdict.result:
        return []
    if session.state.status is not Status.WON and not session.spec.chases_a_score:
        return []
    if verdict.counted and session.spec.best and verdict.helped:
        return [_("With help, so it sets no best.")]
    if verdict.counted and session.spec.best and verdict.result.repeated:
        return [_("You have met this game before, so it sets no best.")]
    if not (verdict.result.won or session.state.names or session.spec.chases_a_score):
        return [_("Only a game's first ending counts, and that was a loss.")]
    return []


def _rank_line(before: Standing, after: Standing) -> str:
    if after.rank > before.rank:
        return _("Up to rank {rank}!", rank=after.rank)
    if after.rank < before.rank:
        return _("Down to rank {rank}.", rank=after.rank)
    return f"{standing_line(after)}." if after != before else ""
