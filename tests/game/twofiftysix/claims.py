"""Reads a hint's sentence as a player would, and checks it by playing the solver's win out."""

import re
from collections import Counter
from math import inf
from types import SimpleNamespace

from game.twofiftysix import Side, solve

LEFT, RIGHT = Side


def crates_of_the_win(game):
    """Every crate that waits on a barge, with the moves at which it is parked and merged."""
    crates = [
        SimpleNamespace(size=size, side=side, parked=-1, merged=inf, made_of={(side, slot)})
        for side in Side
        for slot, size in enumerate(game.buffer(side).tiles)
    ]
    barges = {side: [crate for crate in crates if crate.side is side] for side in Side}
    on_the_hook = set()
    for number, move in enumerate(solve(game)):
        game, (event, *_) = game.play(move)
        if move.is_merge:
            crate = barges[event.side].pop(event.slot)
            crate.merged, crate.twin = number, on_the_hook
            on_the_hook = on_the_hook | crate.made_of
        else:
            crate = SimpleNamespace(size=event.tile, side=event.side, parked=number, merged=inf)
            crate.made_of, on_the_hook = on_the_hook, {game.drawn - 1}
            barges[event.side].append(crate)
            crates.append(crate)
    return crates


class Scene:
    def __init__(self, game, pointing, said):
        self.game, self.crates = game, crates_of_the_win(game)
        self.lit = pointing.aboard | pointing.coming
        self.this = next((crate for crate in self.crates if crate.parked == 0), None)
        self.there = Side(said["there"]) if "there" in said else None
        self.other = int(said.get("other", 0))
        self.parts = said.get("parts", "")
        sizes = re.sub(r" \(.*?\)", "", said.get("coming", ""))
        self.sizes = [int(size) for size in re.split(", | and ", sizes) if size]
        self.coming = [c for c in self.crates if c.parked > 0 and c.size in self.sizes]
        self.coming = [c for c in self.coming if c.made_of <= self.lit]
        assert int(said.get("crate", game.total)) == game.total

    def aboard(self, side):
        return [crate for crate in self.crates if crate.parked < 0 and crate.side is side]

    def in_line(self, side):
        return self.aboard(side)[:: 1 if self.game.buffer(side).ferry else -1]

    @property
    def top(self):
        top = self.aboard(self.there)[-1]
        assert top.size == self.other
        assert top.made_of <= self.lit
        assert not self.game.buffer(self.there).ferry
        return top

    def meeting(self, side):
        return [c for c in self.coming if c.side is side and c.parked < self.this.merged]

    def count(self, side, move):
        return sum(c.side is side and c.parked <= move < c.merged for c in self.crates)

    def tips(self, move):
        """Whether the barges would be out of trim after that move, with this crate there."""
        ahead = self.count(self.there, move) + 1 - (self.count(self.there.other, move) - 1)
        return move < self.this.merged and ahead > self.game.setup.lean

    def overflows(self, move):
        """Whether this crate and the coming ones are too many for that barge."""
        waiting = [c for c in self.aboard(self.there) + self.coming if c.parked <= move < c.merged]
        return move < self.this.merged and len(waiting) >= self.game.buffer(self.there).capacity

    def matches(self):
        sides = (move.side for move in self.game.merges())
        return [crate for side in sides if (crate := self.in_line(side)[0]).made_of <= self.lit]

    def size_of(self, place):
        if isinstance(place, int):
            return self.game.draws[place]
        return self.game.buffer(place[0]).tiles[place[1]]


def _needed_first(s):
    return s.this.side is not s.there and s.top.merged < s.this.merged and s.top.twin <= s.lit


def _built(s):
    sizes = sorted(map(s.size_of, s.top.twin))
    return _needed_first(s) and ("…" in s.parts or sorted(map(int, s.parts.split("+"))) == sizes)


def _has_no_twin(game):
    crates = Counter(game.left + game.right + game.upcoming)
    for size in range(1, game.total):
        crates[2 * size] += crates[size] // 2
    return not crates[game.total]


def _outlasts(s, crate):
    return any(c.merged > crate.merged for c in s.meeting(s.this.side.other))


def _fills(s):
    return s.this.side is not s.there and any(s.overflows(c.parked) for c in s.meeting(s.there))


def _held_back(s, spare):
    pairs = [(s.this, match) for match in s.matches()]
    return any(
        sum(crate.merged == inf for crate in pair) == spare
        and all(crate.twin <= s.lit for crate in pair if crate.merged < inf)
        for pair in pairs
    )


def _frees(s):
    merged, freed, *_ = s.in_line(s.there)
    kept = s.in_line(s.there.other)[0]
    return merged.merged == 0 and freed.size == s.other and freed.merged < kept.merged


CLAIMS = {
    "Nothing can make a twin for this CRATE. It would bury the OTHER THERE for good.": lambda s: (
        s.top.merged < inf and s.this.side is not s.there and _has_no_twin(s.game)
    ),
    "The OTHER THERE has a twin coming, and can merge before this CRATE is needed. "
    "Don't bury it.": lambda s: _needed_first(s) and len(s.top.twin) == 1,
    "PARTS will make a twin for the OTHER THERE before this CRATE is needed. "
    "Don't bury it.": _built,
    "You can win without this CRATE, using the OTHER THERE. Don't bury that for good.": lambda s: (
        s.top.merged < s.this.merged == inf and s.this.side is not s.there
    ),
    "You can win without this CRATE. On the ferry it would block the coming COMING "
    "for good.": lambda s: (
        s.game.setup.ferry and any(c.merged < s.this.merged == inf for c in s.meeting(RIGHT))
    ),
    r"The coming \d+(?: \(.*?\))? merges this CRATE and the OTHER THERE in a row. Stacked, they "
    "leave a barge for the COMING.": lambda s: (
        s.this.side is s.there
        and s.top.merged == s.this.merged + 1 < inf
        and s.meeting(s.there.other)
        and s.this.twin <= s.lit
    ),
    "The coming COMING will wait longer than this CRATE and the OTHER THERE. Stack them, so it "
    "buries neither.": lambda s: (
        s.this.side is s.there and _outlasts(s, s.this) and _outlasts(s, s.top)
    ),
    "On the left, the coming COMING would bury this CRATE. On the ferry, nothing gets in front "
    "of it.": lambda s: s.game.buffer(s.this.side).ferry and _outlasts(s, s.this),
    "This CRATE gets its twin while the ferry's OTHER still waits. On the ferry it would be "
    "stuck behind.": lambda s: (
        s.game.setup.ferry
        and s.this.side is LEFT
        and any(c.size == s.other and c.merged > s.this.merged for c in s.aboard(RIGHT))
    ),
    "The coming COMING will take the ferry, and merge before this CRATE. Don't get in front "
    "of it.": lambda s: (
        s.game.setup.ferry
        and s.this.side is LEFT
        and any(c.merged < s.this.merged for c in s.meeting(RIGHT))
    ),
    r"With this CRATE THERE, a later merge of OTHER\+\d+ from the other barge would break "
    "the trim.": lambda s: any(
        c.size == s.other and c.side is not s.there and s.tips(c.merged) for c in s.crates
    ),
    "The coming COMING needs a place THERE. With this CRATE there too, it would break "
    "the trim.": lambda s: any(s.tips(c.parked) for c in s.meeting(s.there)),
    "While this CRATE waits, the coming COMING will fill the barge THERE. Leave room.": _fills,
    "This CRATE must stay clear for its twin, so the coming COMING will fill the barge "
    "THERE.": lambda s: _fills(s) and _outlasts(s, s.this) and s.this.twin <= s.lit,
    "This CRATE will share a barge with the coming COMING. There are too few slots for that "
    "THERE.": lambda s: any(s.overflows(c.parked) for c in s.meeting(s.there.other)),
    "A later COMING needs one of this pair. Merge now, and neither is left for it.": lambda s: (
        s.sizes == [s.game.total] and _held_back(s, spare=1)
    ),
    "A later COMING each need one of this pair. Merge now, and both miss out.": lambda s: (
        s.sizes == [s.game.total] * 2 and _held_back(s, spare=0)
    ),
    "Don't merge. This CRATE and its twin can both stay on board, as ballast for "
    "the trim.": lambda s: s.game.setup.lean and _held_back(s, spare=2),
    "Both barges match. Merging THERE frees the OTHER, which is needed before the "
    "remaining CRATE.": lambda s: len(s.game.merges()) == 2 and _frees(s),
    "Both barges match. The coming COMING will need a place THERE, so clear that one.": lambda s: (
        len(s.game.merges()) == 2
        and s.in_line(s.there)[0].merged == 0
        and any(c.side is s.there for c in s.coming)
    ),
}
_FIELDS = {
    "CRATE": r"(?P<crate>\d+)",
    "OTHER": r"(?P<other>\d+)",
    "THERE": "on the (?P<there>left|right)",
    "PARTS": r"(?P<parts>[\d+…]+)",
    "COMING": r"(?P<coming>\d(?:[\d+…(), ]|and)*?)",
}


def checked_claim(game, slide):
    """The claim that the slide makes of this position, once it is shown to be true."""
    words, _, side = slide.words.partition(" Park it on the ")
    assert side in ("", f"{solve(game)[0].side}.")
    for claim, holds in CLAIMS.items():
        if said := re.fullmatch(re.sub("[A-Z]{5,}", lambda field: _FIELDS[field[0]], claim), words):
            assert holds(Scene(game, slide.pointing, said.groupdict())), (
                game,
                game.upcoming,
                words,
            )
            return claim
    raise AssertionError(f"no check for {words!r}")
