"""What on a screen is too small to read or to touch."""

from sprites.battleship.board import Board
from sprites.render.marks import Group, Text
from sprites.widgets.controls import Button

CONTROL, CELL, TEXT = 44, 28, 12
"""The least sizes, in pixels."""


def _texts_in(marks):
    for shape, _rect, _opacity in marks:
        if isinstance(shape, Group):
            yield from _texts_in(shape.marks)
        elif isinstance(shape, Text):
            yield shape


def cut_short(window):
    """The lines that end in an ellipsis which is not their own."""
    whole = [words for node in window.nodes() for words in (node.name, node.value)]
    whole += [widget.short for widget in window.scene.widgets if isinstance(widget, Button)]
    return [
        label.text
        for label in window.labels_in_front()
        if label.text.endswith("…") and not any(label.text in words for words in whole)
    ]


def _lanes(area):
    return {("column", round(area.x), round(area.w)), ("row", round(area.y), round(area.h))}


def _targets(window):
    """The name, area and least size of each thing that a finger can press."""
    widgets = window.scene.widgets
    # A whole sea with no cursor is a picture: no single cell of it can be pressed.
    pictures = [w.area for w in widgets if isinstance(w, Board) and not (w.cursor or w.pans)]
    cells = [
        node.area
        for node in window.nodes("gridcell")
        if not any(area.holds(node.area.centre) for area in pictures)
    ]
    # What heads a row or a column is as wide as its cells.
    lanes = {lane for cell in cells for lane in _lanes(cell)}
    controls = [(getattr(w, "label", w.name) or type(w).__name__, w.area) for w in widgets]
    controls += [(n.name, n.area) for n in window.nodes() if n.role in ("button", "radio")]
    for name, area in controls:
        yield name, area, CELL if lanes & _lanes(area) else CONTROL
    for cell in cells:
        yield "cell", cell, CELL


def too_small(window):
    window.labels()
    canvas = window.canvas
    sizes = (
        (name, [round(side * canvas.scale) for side in area[2:]], least)
        for name, area, least in _targets(window)
    )
    return [
        *(f"{name}: {w}×{h}" for name, (w, h), least in sizes if min(w, h) < least),
        *(f"{t.text}: {t.size} px" for t in _texts_in(canvas.marks) if t.size < TEXT),
    ]
