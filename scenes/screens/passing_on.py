"""Hands a code or a day's results to the clipboard, or to a phone's share sheet."""

from collections.abc import Callable

from game.language import _
from game.sessions.cards import Card
from scenes.framework.app import App
from sprites.widgets.controls import Button


def share(app: App, text: str, copied: str = "") -> None:
    copied = copied or _("Copied: {text}", text=text)
    refused = _("Could not copy: {text}", text=text)
    app.host.share(text, lambda done: app.toast.show(copied if done else refused))


def share_card(app: App, card: Card) -> None:
    """The toast does not repeat it, since not every font has its emoji."""
    share(app, card.text(app.host.link_to), _("The card is copied."))


def link_button(app: App, link: Callable[[], str]) -> Button:
    label = _("Share the link") if app.host.download else _("Copy the link")
    return Button(label, "c", lambda: share(app, link()))
