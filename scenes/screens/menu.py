"""The first screen."""

from datetime import date
from functools import partial
from itertools import count

from game.messages import counted
from game.storage.statistics import daily_streak
from scenes import catalog
from scenes.framework.app import App
from scenes.framework.display import TITLE
from scenes.framework.scene import Scene
from scenes.screens.options import OptionsScene
from scenes.screens.statistics import StatisticsScene
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.widgets.controls import Button


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        keys = count(1)
        self._modes: dict[str, list[Button]] = {game: [] for game in catalog.GAMES}
        for game, entry in catalog.GAMES.items():
            for mode, detail in entry.modes.items():
                button = Button(
                    mode.title(), str(next(keys)), partial(catalog.set_up, app, game, mode)
                )
                button.detail = detail
                self._modes[game].append(button)
        self._daily = Button("Daily puzzle", "d", partial(catalog.play_daily, app))
        self._others = [
            self._daily,
            Button("Statistics", "s", lambda: app.scenes.push(StatisticsScene(app))),
            Button("Options", "o", lambda: app.scenes.push(OptionsScene(app))),
            Button("Quit", "q", app.quit),
        ]
        self._continues: dict[str, Button] = {}
        self._cards: dict[str, Area] = {}
        self.on_return()

    def on_return(self) -> None:
        app, today = self.app, date.today()
        self.agenda.cancel("start")  # a deal that the player did not wait for
        saves = filter(None, map(app.store.latest_unfinished, catalog.GAMES))
        self._continues = {}
        self.focus = next(iter(self._modes.values()))[0]
        for saved in sorted(saves, key=lambda listing: listing.updated):
            key = catalog.GAMES[saved.game].continue_key
            button = Button("Continue", key, partial(catalog.resume, app, saved.id), primary=True)
            button.detail = f"{saved.mode.title()} · {saved.setup} · {counted(saved.moves, 'move')}"
            self.focus = self._continues[saved.game] = button
        wins = app.store.daily_wins()
        streak = daily_streak(wins, today)
        news = f"{today.day} {today:%B}"
        if tried := app.store.daily(today.isoformat()):
            news = {"won": "Solved", "lost": "Lost today"}.get(tried.status, "Under way")
        self._daily.detail = f"{news} · streak {streak}" if streak else news

    def layout(self, canvas: Canvas) -> None:
        area = canvas.area.middle(min(1040, canvas.area.w - 64), 664)
        self._title = area.take_top(84, 16)
        for button, place in zip(
            self._others, area.take_bottom(56, 24).columns(4, 16), strict=True
        ):
            button.area = place
        self.widgets = []
        for game, card in zip(catalog.GAMES, area.columns(len(catalog.GAMES), 24), strict=True):
            self._cards[game] = card
            inner, modes = card.inset(20), self._modes[game]
            for button, place in zip(modes, inner.take_bottom(60, 12).columns(2, 12), strict=True):
                button.area = place
            if resume := self._continues.get(game):
                resume.area = inner.take_bottom(56)
            self.widgets += [resume, *modes] if resume else modes
        self.widgets += self._others

    def draw(self, canvas: Canvas) -> None:
        canvas.text(TITLE, self._title, 48, align="center", bold=True)
        for game, card in self._cards.items():
            entry, inner = catalog.GAMES[game], card.inset(20)
            canvas.panel(card, radius=20)
            inner.take_bottom(140 if game in self._continues else 72, 6)
            canvas.text(entry.tagline, inner.take_bottom(26).inset(4, 0), 16, canvas.theme.quiet)
            canvas.text(entry.title, inner.take_bottom(38, 14).inset(4, 0), 28, bold=True)
            canvas.box(inner, canvas.theme.slot, 14)
            entry.draw_cover(canvas, inner)
