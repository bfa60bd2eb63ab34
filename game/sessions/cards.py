"""A day's card: how its puzzles went, with no move given away. It is drawn, read out and shared."""

import re
from collections.abc import Callable
from enum import Enum
from sqlite3 import Connection
from typing import NamedTuple

from game.catalog import ModeSpec, ranked_modes
from game.ideas import Stage
from game.language import _, plural
from game.messages import duration
from game.progress import days, queries
from game.progress.facts import FULL_REACH, MOST_ROWS
from game.progress.tally import daily_end, stars_for, tally_in
from game.sessions import rivals

DAY = "day"
"""The first word of a day's code."""
_UNFINISHED, _BETWEEN = "0", "x"
_PACKED = re.compile(r"([0-3])([0-3])([0-4]{0,4})t([1-9][0-9]{0,2})s([0-9]{1,6})")
"""Stars, hint, reaches, tries and seconds."""
_MOST_TRIES, _MOST_SECONDS = 999, 999_999


class End(Enum):
    """How a try ended, with its sign in text."""

    FAILED = "💥"
    SOLVED = "🚢"
    SHOWN = "🏳️"


class Row(NamedTuple):
    squares: int
    end: End


class Score(NamedTuple):
    """One puzzle of a card. See `Solved` for its fields."""

    spec: ModeSpec
    over: bool = False
    stars: int = 0
    hint: int = 0
    reaches: str = ""
    tries: int = 0
    seconds: int = 0

    @property
    def hinted(self) -> bool:
        return bool(self.hint and self.stars)

    @property
    def time(self) -> str:
        return duration(self.seconds) if self.spec.timed and self.stars else ""

    @property
    def rows(self) -> list[Row]:
        ends = [End.FAILED] * (len(self.reaches) - 1) + [End.SOLVED if self.stars else End.SHOWN]
        return [Row(int(reach), end) for reach, end in zip(self.reaches, ends, strict=False)]

    @property
    def left_out(self) -> int:
        """How many tries are missing from the middle of `rows`."""
        return max(0, self.tries - MOST_ROWS)

    @property
    def brief(self) -> str:
        return f"{'★' * self.stars} {self.time}".strip()

    @property
    def heading(self) -> str:
        return " ".join(filter(None, [_(self.spec.title), self.brief, "💡" * self.hinted]))

    @property
    def lines(self) -> list[str]:
        rows = ["🟦" * row.squares + row.end.value for row in self.rows]
        if self.left_out:
            rows[MOST_ROWS // 2 - 1] += f" +{self.left_out}"
        return [self.heading, *rows]

    @property
    def spoken(self) -> str:
        if not self.over:
            how = _("not finished")
        elif not self.stars:
            how = _("the solution was shown")
        else:
            stars = plural("{n} star", "{n} stars", self.stars)
            tries = try_count(self.tries) if self.reaches else ""
            how = ", ".join(filter(None, [stars, tries, self.time, _("with a hint") * self.hinted]))
        return _("{mode}: {how}.", mode=_(self.spec.title), how=how)

    @property
    def packed(self) -> str:
        tries, seconds = min(_MOST_TRIES, self.tries), min(_MOST_SECONDS, self.seconds)
        packed = f"{self.stars}{self.hint}{self.reaches}t{tries}s{seconds}"
        return packed if self.over else _UNFINISHED

    @property
    def is_possible(self) -> bool:
        if not self.reaches:
            return self.tries == 1 and self.stars > 0
        if len(self.reaches) != min(MOST_ROWS, self.tries):
            return False
        if not self.stars:
            return self.hint == Stage.MOVE
        return self.stars == stars_for(self.tries, self.hint) and self.rows[-1][0] == FULL_REACH


class Card(NamedTuple):
    day: str
    scores: tuple[Score, ...]

    @property
    def number(self) -> int:
        return days.number_of(self.day)

    @property
    def any_over(self) -> bool:
        return any(score.over for score in self.scores)

    @property
    def spoken(self) -> str:
        return " ".join(score.spoken for score in self.scores)

    @property
    def packed(self) -> str:
        return _BETWEEN.join(score.packed for score in self.scores)

    def text(self, link_to: Callable[[str], str] = str) -> str:
        code = code_of_day(self.day)
        link = link_to(rivals.with_result(code, self.packed) if self.any_over else code)
        lines = (line for score in self.scores if score.over for line in score.lines)
        return "\n".join([f"Split & Sink #{self.number}", *lines, link])


def try_count(tries: int) -> str:
    return plural("{n} try", "{n} tries", tries)


def code_of_day(day: str) -> str:
    return f"{DAY}-{days.number_of(day)}"


def card_of(db: Connection, day: str) -> Card:
    def score(spec: ModeSpec) -> Score:
        if not (end := daily_end(db, spec.key, day)):
            return Score(spec, tries=len(tally_in(db, spec.key, day, 0).tries))
        reaches = re.sub("[^0-4]", "", end.reaches)
        return Score(spec, True, end.stars, end.hint, reaches, end.tries, round(end.seconds))

    return Card(day, tuple(map(score, ranked_modes())))


def read_card(day: str, packed: str) -> Card | None:
    """None for what no day's play could have given."""
    specs, parts, scores = ranked_modes(), packed.split(_BETWEEN), []
    if len(parts) != len(specs):
        return None
    for spec, part in zip(specs, parts, strict=True):
        score = Score(spec)
        if found := _PACKED.fullmatch(part):
            stars, hint, reaches, tries, seconds = found.groups()
            score = Score(spec, True, int(stars), int(hint), reaches, int(tries), int(seconds))
        if part != _UNFINISHED and not (found and score.is_possible):
            return None
        scores.append(score)
    card = Card(day, tuple(scores))
    return card if card.any_over else None


def friends_card(db: Connection, day: str) -> Card | None:
    """From the last link of that day to have been opened."""
    return read_card(day, queries.rival(db, code_of_day(day)))


def challenge(scores: list[Score]) -> str:
    """Announces those of a friend's results that are worth beating."""
    results = " · ".join(f"{_(each.spec.title)} {each.brief}" for each in scores if each.stars)
    return results and _("A friend's result to beat: {results}", results=results)


def side_by_side(own: object, friends: object) -> str:
    return _("You: {own}. Your friend: {theirs}.", own=own, theirs=friends)


def comparison(own: Score, friends: Score) -> str:
    """Empty until both have finished the puzzle."""
    if not (own.over and friends.over):
        return ""
    gap = own.seconds - friends.seconds
    if not (own.stars and friends.stars):
        how = (
            _("you solved it, and they did not")
            if own.stars
            else _("they solved it, and you did not")
            if friends.stars
            else _("it beat you both")
        )
    elif own.tries != friends.tries:
        how = _("{tries} to their {theirs}", tries=try_count(own.tries), theirs=friends.tries)
    elif own.stars != friends.stars:
        how = _("you took less help") if own.stars > friends.stars else _("they took less help")
    elif gap and own.time:
        time = duration(abs(gap))
        how = (
            _("they were {time} faster", time=time)
            if gap > 0
            else _("you were {time} faster", time=time)
        )
    else:
        how = _("a tie")
    return _("{mode}: {how}.", mode=_(own.spec.title), how=how)
