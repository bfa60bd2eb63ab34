"""Gives the player a file that they asked for."""

from game.storage.files import Delivery
from scenes.framework.app import App


def hand_over(app: App, delivery: Delivery) -> None:
    """As a download where the host's folders are out of reach, or else by saying where it is."""
    if app.host.download and delivery.path:
        app.host.download(delivery.name, delivery.path.read_text("utf-8"))
    else:
        app.toast.show(delivery)
