"""Why an idea holds in one position: a sentence, and the crates that it speaks of."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.language import _, later
from game.twofiftysix.ideas.plans import Part, Stay
from game.twofiftysix.moves import Side

ON_THE = {Side.LEFT: later("on the left"), Side.RIGHT: later("on the right")}
_LONGEST_SUM = 6


class Reason(NamedTuple):
    sentence: str
    """Its fields are `crate`, which is on the hook, and those below."""
    there: Side
    other: Stay | None = None
    coming: tuple[Stay, ...] = ()
    twin: tuple[Part, ...] = ()
    second: tuple[Part, ...] = ()
    """Another twin."""

    @property
    def lit(self) -> set[Part]:
        stays = (*self.coming, self.other) if self.other else self.coming
        return {part for stay in stays for part in stay.parts} | {*self.twin, *self.second}

    def told(self, crate: int) -> str:
        return _(
            self.sentence,
            crate=crate,
            there=_(ON_THE[self.there]),
            other=self.other and self.other.size,
            coming=listed([_named(stay.parts) for stay in self.coming]),
            twin=_named(self.twin),
            second=_named(self.second),
            parts=_sum(self.twin),
        )


def listed(items: Sequence[object]) -> str:
    texts = list(map(str, items))
    if not texts[1:]:
        return "".join(texts)
    return _("{others} and {last}", others=", ".join(texts[:-1]), last=texts[-1])


def _sum(parts: Iterable[Part]) -> str:
    sizes = [str(part.size) for part in sorted(parts, key=lambda part: part.coming or 0)]
    return "+".join(sizes if len(sizes) <= _LONGEST_SUM else [*sizes[:3], "…", sizes[-1]])


def _named(parts: tuple[Part, ...]) -> str:
    size = sum(part.size for part in parts)
    return f"{size} ({_sum(parts)})" if parts[1:] else str(size)
