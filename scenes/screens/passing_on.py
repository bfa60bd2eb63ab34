"""Hands a code or a day's results to the clipboard, or to a phone's share sheet."""

from collections.abc import Callable, Sequence

from game.language import _
from game.sessions.activities import Activity
from game.sessions.sharing import day_card
from game.storage.changes import Solved
from scenes.framework.app import App
from sprites.widgets.controls import Button


def share(app: App, text: str) -> None:
    if app.host.share(text):
        app.toast.show(_("Copied: {text}", text=text))
    else:
        app.toast.show(_("There is no clipboard here: {text}", text=text))


def day_card_button(
    app: App, pair_and_streak: Callable[[], tuple[Sequence[tuple[Activity, Solved | None]], int]]
) -> Button:
    label = _("Share the result") if app.host.download else _("Copy the result")
    return Button(label, "s", lambda: share(app, day_card(*pair_and_streak(), app.host.link_to)))


def link_button(app: App, link: Callable[[], str]) -> Button:
    label = _("Share the link") if app.host.download else _("Copy the link")
    return Button(label, "c", lambda: share(app, link()))
