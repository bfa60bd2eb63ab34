"""How far the night has come: its hours as a bar, the time, and what this hour has left."""

from game.twofiftysix.night import hours, messages
from game.twofiftysix.night.game import NightView
from sprites.harbour.skies import draw_moon
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.motion import ease_out
from sprites.render.scales import Space, Style, Type

HEIGHT = 46
_LAST_CRATES = 8


def is_urgent(night: NightView) -> bool:
    """Whether the hour's smallest crates are about to become dead weight."""
    return night.crates_left <= _LAST_CRATES and night.hour < hours.HOURS - 1


def draw_watch(canvas: Canvas, area: Area, night: NightView) -> None:
    theme, time, line = canvas.theme, messages.time_of(night), messages.hour_line(night)
    canvas.box(area, theme.panel, 10)
    canvas.box(area, theme.steel, 10, 1.5)
    cut = Cutter(area.inset(Space.TIGHT + 2, Space.HAIR))
    with canvas.told_as("text", f"{time}. {line}", area):
        cut.left(canvas.text(time, cut.rest, Type.SUBHEAD), Space.SNUG)
        style, color = (Type.KEY, theme.bad) if is_urgent(night) else (Type.CAPTION, theme.quiet)
        canvas.text(line, cut.top(Space.LINE), style, color)
    bar, gone = (
        cut.rest.middle(cut.rest.w, 6),
        min(night.drawn, hours.CRATES) / hours.CRATES_AN_HOUR,
    )
    for hour, part in enumerate(bar.columns(hours.HOURS, 2)):
        canvas.box(part, theme.steel if theme.scenery else theme.disabled, 2)
        canvas.box(part.left(part.w * max(0, min(1, gone - hour))), theme.accent, 2)


def draw_moon_over(canvas: Canvas, sky: Area, night: NightView) -> None:
    """It crosses from east to west, a little with each crate."""
    along = night.drawn / hours.CRATES
    side, height = min(150, sky.w * 0.3), 4 * along * (1 - along)
    centre = (sky.x + sky.w * (0.04 + 0.92 * along), sky.y + sky.h * (0.7 - 0.62 * height))
    draw_moon(canvas, Area(0, 0, side, side).at(centre))


def draw_striking(canvas: Canvas, over: Area, time: str, progress: float) -> None:
    """The new hour, which drops in on a plaque and fades."""
    theme, opacity = canvas.theme, min(1, 8 * progress, 4 * (1 - progress))
    width = min(170, over.w)
    plaque = over.middle(width, width * 0.4).move(
        0, -Space.WIDE * (1 - ease_out(min(1, 4 * progress)))
    )
    canvas.vector(
        f'<rect x="2" y="2" width="146" height="56" rx="14" fill="{theme.panel}" '
        f'stroke="{theme.accent}" stroke-width="3"/>',
        plaque,
        (150, 60),
        opacity,
    )
    canvas.text(
        time, plaque, Style(round(width * 0.25), "display"), theme.accent, "center", opacity
    )
