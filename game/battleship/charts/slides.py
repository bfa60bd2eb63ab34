"""A hint's three stages: words and lights for the screen, and coordinates for those without it."""

import re
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from game.battleship.charts.clues import Clue, Line
from game.battleship.charts.game import Game
from game.battleship.charts.hints import Advice
from game.battleship.charts.ideas import berth, counting, echoes, islands, plain
from game.battleship.charts.ideas.step import Kind, Method, Step, for_sort
from game.battleship.charts.ideas.supposing import why_squeezed
from game.battleship.charts.marks import Mark, Trial
from game.battleship.charts.pointing import LETTERS, Pointing
from game.battleship.charts.position import Need, Position
from game.battleship.grid import Cell
from game.ideas import Slide
from game.language import _, plural

_MOST_LISTED = 16
"""Cells in one stage. A longer list is no help to anyone."""
_UNBROKEN = "\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}"
"""Keeps a sum on one line."""
_FIRST_LETTERED = {
    counting.RING_IN_A_LINE: 1,
    counting.COUNT_THE_RINGS: 1,
    echoes.SHARED_ECHO: 1,
    echoes.SPILL_OVER: 0,
}
"""These speak of their clues by letters, from this one on."""
_DOTTING = (berth.TOO_CLOSE, berth.TIGHT_FIT)


class Stages(NamedTuple):
    look: Slide
    why: tuple[Slide, ...]
    move: Slide


def stages_of(game: Game, advice: Advice) -> Stages:
    step, method = advice.step, advice.method
    if advice.kind is Kind.MISTAKE:
        return _mistake(game, advice)
    if advice.move is Trial.KEEP:
        return alike(_("The supposed marks fit every clue. Keep them."))
    if method is None:
        beyond = _said(_("None of the named ideas finds a step here."))
        return Stages(beyond, (_said(_("Only a long trial does.")),), _move(game, step))
    why = _chain(game, step) if step.chain else (_why(game, method, step),)
    return Stages(_look(game, method, step), why, _move(game, step))


def alike(words: str) -> Stages:
    return Stages(_said(words), (_said(words),), _said(words))


def label(clue: Clue | None) -> str:
    if clue is None:
        return _("the fleet")
    if isinstance(clue, Line):
        return _("column {x}", x=clue.index) if clue.upright else _("row {y}", y=clue.index)
    return _("ping {ping}", ping=clue.cell)


def _said(words: str, pointing: Pointing | None = None) -> Slide:
    return Slide(words, words, pointing)


def _listed(things: Iterable[object]) -> str:
    return "; ".join(map(str, things))


def _clues(needs: Iterable[Need]) -> tuple[Clue, ...]:
    return tuple(need.clue for need in needs if need.clue)


def _lights(needs: Sequence[Need], within: int) -> Pointing:
    """The whole sea is lit only if it is the one clue."""
    cells = reduce(or_, (need.cells for need in needs if need.clue or len(needs) == 1), 0)
    return Pointing(_clues(needs), any(need.clue is None for need in needs), cells & within)


def _look(game: Game, method: Method, step: Step) -> Slide:
    if not step.needs:
        (ship,) = game.chart.grid.cells_in(step.about)
        words = _("Look at the lit ship. Where can no other be?")
        return Slide(words, _("Look at the ship at {cell}.", cell=ship), Pointing(lit=step.about))
    pointing = _lights(step.needs, game.open)
    if pointing.clues:
        pointing = pointing._replace(
            faint=_lights(step.needs, game.chart.markable & ~game.open).lit
        )
    labels = [label(need.clue) for need in step.needs]
    first = _FIRST_LETTERED.get(method, len(labels))
    labels[first:] = map("{} ({})".format, labels[first:], LETTERS)
    return Slide(_question(step), _("Look at: {clues}.", clues=_listed(labels)), pointing)


def _question(step: Step) -> str:
    if step.chain:
        return _("Look at the lit clues. Where would one ship get in their way?")
    if len(step.needs) == 1:
        return for_sort(
            step.needs[0],
            ring=_("Look at this ping and its ring. What do they allow?"),
            row=_("Look at this row and its count. What do they allow?"),
            column=_("Look at this column and its count. What do they allow?"),
            fleet=_("How many ships are left, and how many cells are open?"),
        )
    if step.needs[0].clue is None:
        return _("How many ships are left, and how many do the lit clues need?")
    return _("Read the lit clues together. Which open cells do they share?")


def _why(game: Game, method: Method, step: Step) -> Slide:
    words = spoken = method.why(step, Position(game.ships, game.open))
    pointing = _lights(step.needs, game.open)
    pointing = pointing._replace(lit=pointing.lit | step.about)
    if method in _FIRST_LETTERED:
        pointing = pointing._replace(lettered=_clues(step.needs[_FIRST_LETTERED[method] :]))
    elif method in _DOTTING:
        pointing = pointing._replace(dotted=step.cells)
        dotted = _("Dotted: {cells}.", cells=_listed(game.chart.grid.cells_in(step.cells)[:10]))
        spoken = _("{first} {second}", first=words, second=dotted)
    elif method in (plain.DRAIN_THE_RING, islands.GO_ROUND, islands.HIDDEN_BAY):
        pointing = _with_route(game, step, pointing)
    return Slide(re.sub(" ([+=]) ", _UNBROKEN, words), spoken, pointing)


def _with_route(game: Game, step: Step, pointing: Pointing) -> Pointing:
    """Counts the steps out: to the ship in its bay, or to where the ring is most bent."""
    chart = game.chart
    if step.ships:
        ping = next(ping for ping in chart.pings if chart.hidden_from(ping) & step.cells)
        goals = step.cells
    else:
        ping = next(ping for ping in chart.pings if ping in pointing.clues)
        goals = chart.cells_of(ping)
        pointing = pointing._replace(lit=goals & chart.markable)

    def plainness(goal: Cell) -> tuple[int, int]:
        hidden = sum(bool(chart.grid.bit(cell) & chart.buoys) for cell in chart.route(ping, goal))
        return ping.cell.steps_to(goal), hidden

    goal = min(chart.grid.cells_in(goals), key=plainness)
    return pointing._replace(route=(ping.cell, *chart.route(ping, goal)))


def _chain(game: Game, step: Step) -> tuple[Slide, ...]:
    ghosts = tuple(game.chart.grid.cells_in(link.ship)[0] for link in step.chain)
    first = Pointing(ghosts=ghosts[:1])
    slides = [
        Slide(_("Suppose a ship at A."), _("Suppose a ship at {cell}.", cell=ghosts[0]), first)
    ]
    crossed = 0
    for place, link in enumerate(step.chain, 1):
        crossed |= link.lost
        clue, last = link.squeezed.clue, place == len(ghosts)
        goal = clue if last else ghosts[place]
        pointing = _lights([link.squeezed], game.open)._replace(
            clues=_clues((*link.filled, link.squeezed)),
            fleet=any(need.clue is None for need in (*link.filled, link.squeezed)),
            broken=clue if last else None,
            crossed=crossed,
            ghosts=ghosts[: place + 1],
            arrow=goal and (ghosts[place - 1], goal),
        )
        if last:
            spoken = _("That leaves too little room for {clue}.", clue=label(clue))
        else:
            spoken = _("Then {clue} needs one at {cell}.", clue=label(clue), cell=goal)
        slides.append(Slide(why_squeezed(link, None if last else LETTERS[place]), spoken, pointing))
    return tuple(slides)


def _move(game: Game, step: Step) -> Slide:
    cells = game.chart.grid.cells_in(step.cells)
    n, listed = len(cells), _listed(cells)
    if n > _MOST_LISTED:
        listed = _("{n} cells, from {first} to {last}", n=n, first=cells[0], last=cells[-1])
    if step.ships:
        words = plural("Mark this ship.", "Mark these ships.", n)
        spoken = plural("Mark a ship: {cells}.", "Mark ships: {cells}.", n, cells=listed)
    else:
        words = plural("Mark this cell as water.", "Mark these cells as water.", n)
        spoken = _("Mark water: {cells}.", cells=listed)
    marks = ((Mark.SHIP if step.ships else Mark.WATER, step.cells),)
    return Slide(words, spoken, _lights(step.needs, 0)._replace(marks=marks))


def _mistake(game: Game, advice: Advice) -> Stages:
    (cell,) = game.chart.grid.cells_in(advice.step.cells)
    pointing = Pointing(marks=((Mark.CLEAR, advice.step.cells),))
    if advice.move is Trial.DROP:
        look = _said(_("A supposed mark is wrong."), Pointing(lit=game.tentative))
        spoken = _("The mark supposed at {cell} is wrong.", cell=cell)
        move = _said(_("Drop the trial."), pointing)
    else:
        if advice.step.ships:
            look = _said(_("One of your ships is in the wrong place."), Pointing(lit=game.ships))
            spoken = _("The ship marked at {cell} is wrong.", cell=cell)
        else:
            look = _said(_("You have marked water where a ship lies."))
            spoken = _("The water marked at {cell} is wrong.", cell=cell)
        move = Slide(_("Take this mark away."), _("Clear {cell}.", cell=cell), pointing)
    return Stages(look, (Slide(_("This mark is wrong."), spoken, pointing),), move)
