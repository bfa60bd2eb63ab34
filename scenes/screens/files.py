"""Files that pass between the game and the player."""

from functools import partial
from pathlib import Path

from game.errors import BadInputError
from game.language import _
from game.storage.files import Delivery
from game.work import Work
from scenes.framework.app import App


def hand_over(app: App, delivery: Delivery) -> None:
    """As a download where the host's folders are out of reach, or else by saying where it is."""
    if app.host.download and delivery.path:
        app.host.download(delivery.name, delivery.path.read_text("utf-8"))
    else:
        app.toast.show(delivery)


def back_up(app: App) -> None:
    app.scheduler.run(_backing_up(app))


def ask_for_backup(app: App) -> None:
    if app.host.pick_file:
        app.host.pick_file(partial(restore, app))
    else:
        app.toast.show(_("Drop a backup file on this window. It is added to your progress."))


def restore(app: App, path: Path) -> None:
    app.scheduler.run(_restoring(app, path))


def _backing_up(app: App) -> Work[None]:
    from game.storage import backup  # its checksum brings in OpenSSL, which takes 4 MB

    try:
        name, text = yield from backup.back_up(app.store)
    except BadInputError as error:
        app.toast.show(_("Cannot make a backup: {cause}", cause=error))
        return
    hand_over(app, (yield from app.store.deliver(name, text)))


def _restoring(app: App, path: Path) -> Work[None]:
    from game.storage import backup

    try:
        news = yield from backup.restore(app.store, path)
    except BadInputError as error:
        app.toast.show(_("Nothing was restored: {cause}", cause=error))
        return
    yield from app.options.read_again()
    app.scenes.go_home()  # every other screen shows what was stored before
    app.toast.show(news)
