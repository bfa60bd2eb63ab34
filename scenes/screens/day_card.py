"""A day's card on screen: a strip for each puzzle, with the friend's result beside the player's."""

from collections.abc import Callable

from game.language import _
from game.progress.facts import FULL_REACH, MOST_ROWS
from game.sessions.cards import End, Score, try_count
from game.sessions.daily import Daily
from scenes.screens.emblems import draw_mode_emblem
from scenes.screens.whereabouts import joined
from sprites.harbour import card_signs
from sprites.harbour.stars import draw_stars
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.roles import Node
from sprites.render.scales import Space, Type
from sprites.render.theme import Color
from sprites.widgets.controls import Button, key_label
from sprites.widgets.widget import RADIUS

_ENDS = {
    End.FAILED: card_signs.wreck_sign,
    End.SOLVED: card_signs.arrival_sign,
    End.SHOWN: card_signs.flag_sign,
}
_HEAD, _WHOSE, _VERDICT, _LAMP = 44, 18, 26, 22
_ALONE = 0.68
"""The share of the width that the rows take, with no friend's beside them."""
_LEFT_OUT = 28
"""The room beside the rows for the count of those that are left out."""


def _largest_square(width: float) -> float:
    return (width - _LEFT_OUT) / (FULL_REACH + 1)


class ScoreStrip(Button):
    """One puzzle of the card. A press opens the puzzle."""

    def __init__(
        self, puzzle: Daily, own: Score, friends: Score | None, key: str, play: Callable[[], object]
    ) -> None:
        label = puzzle.spec.rules.dealer.label(puzzle.setup)
        super().__init__(_(puzzle.spec.title), key, play, detail=label)
        self.own = own
        self._friends = friends if friends and friends.over else None
        self._rows = max(len(score.rows) for score in (own, self._friends) if score)
        self._invitation = f"{_('Continue') if own.tries else _('Play')} →"

    def describe(self) -> Node:
        theirs = f"{_('Your friend')}: {self._friends.spoken}" if self._friends else ""
        return super().describe()._replace(value=joined([self.own.spoken, self.detail, theirs]))

    def height(self, width: float, square: float) -> float:
        """With signs of this size, or as large as fit."""
        share = 0.5 if self._friends else _ALONE
        rows = self._rows * min(square, _largest_square((width - 2 * Space.SNUG) * share))
        if self._friends:
            body = Space.TIGHT + _WHOSE + max(_VERDICT + rows, Space.CONTROL + Space.HAIR)
        else:
            body = Space.TIGHT + max(rows, _VERDICT + Space.LINE) if self.own.over else 0
        return _HEAD + body + 2 * Space.SNUG

    def draw(self, canvas: Canvas) -> None:
        if not (self.own.over or self._friends):
            super().draw(canvas)
            return
        theme, cut = canvas.theme, Cutter(self.area.inset(Space.SNUG))
        canvas.panel(self.area, self.lit(canvas, theme.slot), RADIUS)
        self._draw_head(canvas, cut.top(_HEAD, Space.TIGHT), theme.text, theme.quiet)
        if self._friends:
            own, friends = cut.rest.columns(2)
            self._draw_side(canvas, own, _("You"), self.own)
            self._draw_side(canvas, friends, _("Your friend"), self._friends)
        else:
            self._draw_rows(canvas, cut.left(cut.rest.w * _ALONE), self.own)
            _draw_verdict(canvas, cut.rest, self.own)
        self.draw_focus(canvas)

    def draw_face(self, canvas: Canvas, face: Area, color: Color, quiet: Color) -> None:
        """With no result to show, it is a plain button."""
        area = face.middle(face.w - 2 * Space.SNUG, _HEAD)
        self._draw_head(canvas, area, color, quiet, self._invitation)

    def _draw_head(
        self, canvas: Canvas, area: Area, color: Color, quiet: Color, invitation: str = ""
    ) -> None:
        cut = Cutter(area)
        draw_mode_emblem(canvas, self.own.spec.name, cut.left(_HEAD, Space.SNUG))
        name = Cutter(cut.top(Space.LINE + 2))
        if canvas.keyboard and not canvas.compact:
            key = canvas.text(key_label(self.key), name.rest, Type.KEY, quiet, "right")
            name.right(key, Space.SNUG)
        name.right(canvas.text(invitation, name.rest, Type.LABEL, color, "right"), Space.TIGHT)
        canvas.text(self.label, name.rest, Type.SUBHEAD, color)
        canvas.text(self.detail, cut.rest, Type.CAPTION, quiet)

    def _draw_side(self, canvas: Canvas, area: Area, whose: str, score: Score) -> None:
        theme, cut = canvas.theme, Cutter(area)
        canvas.text(whose, cut.top(_WHOSE), Type.KEY, theme.quiet)
        if not score.over:
            pill = cut.rest.top(Space.CONTROL).left(area.w - _LEFT_OUT).move(0, Space.HAIR)
            fill, ink = (theme.action, theme.ink) if self.primary else (theme.button, theme.text)
            canvas.panel(pill, self.lit(canvas, fill), RADIUS)
            canvas.text(self._invitation, pill.inset(Space.HAIR), Type.LABEL, ink, "center")
            return
        verdict = Cutter(cut.top(_VERDICT))
        draw_stars(canvas, verdict.left(60, Space.TIGHT).middle(60, 20), score.stars)
        if score.hinted:
            canvas.vector(card_signs.lamp_sign(theme), verdict.left(18, Space.HAIR))
        canvas.text(score.time, verdict.rest, Type.LABEL)
        self._draw_rows(canvas, cut.rest, score)

    def _draw_rows(self, canvas: Canvas, area: Area, score: Score) -> None:
        theme, cut = canvas.theme, Cutter(area)
        square = min(area.h / max(1, self._rows), _largest_square(area.w))
        sailed, ahead = (card_signs.sea_sign(theme, sailed=done) for done in (True, False))
        for index, (squares, end) in enumerate(score.rows, 1):
            row = Cutter(cut.top(square))
            for sign in [*[sailed] * squares, _ENDS[end](theme), *[ahead] * (FULL_REACH - squares)]:
                canvas.vector(sign, row.left(square).inset(1))
            if score.left_out and index == MOST_ROWS // 2:
                between = row.rest.move(2, square / 2)
                canvas.text(f"+{score.left_out}", between, Type.KEY, theme.quiet)


def _draw_verdict(canvas: Canvas, area: Area, score: Score) -> None:
    """Beside the rows: the stars, and under them the time or else the tries."""
    star = min(44, area.w / 3, area.h - Space.LINE)
    cut = Cutter(area.middle(area.w, star + Space.LINE))
    draw_stars(canvas, cut.top(star), score.stars)
    words = score.time or try_count(score.tries) * bool(score.stars and score.rows)
    width = min(area.w, canvas.text_width(words, Type.LABEL) + 2 + _LAMP * score.hinted)
    line = Cutter(cut.rest.middle(width, Space.LINE))
    if score.hinted:
        canvas.vector(card_signs.lamp_sign(canvas.theme), line.right(_LAMP).inset(2, 0))
    canvas.text(words, line.rest, Type.LABEL)
