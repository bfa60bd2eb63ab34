"""The top scene's description of itself, as JSON for `mirror.js`."""

import json

from scenes.framework.app import App
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.roles import Node
from sprites.render.scales import Type


def mirrored(app: App, canvas: Canvas) -> str:
    """Lengths are in points. `canvas` is the one that the scene was last drawn on."""
    theme, field = canvas.theme, app.scenes.top.typing
    zoom = canvas.scale / canvas.density
    return json.dumps(
        {
            "root": _element(app.scenes.top.describe(canvas), Area(), zoom),
            "notice": [app.toast.text, app.toast.until],
            "language": app.language,
            "selection": [field.selection.start, field.selection.stop] if field else [0, 0],
            "look": {
                "--backdrop": theme.background,
                "--field": theme.slot,
                "--text": theme.text,
                "--field-size": f"{Type.LEAD.size * zoom:.1f}px",
            },
        }
    )


def _element(node: Node, parent: Area, zoom: float) -> tuple[object, ...]:
    x, y, width, height = area = node.area
    return (
        node.role,
        node.name,
        node.value,
        node.disabled,
        node.checked,
        node.focused,
        [round(zoom * n) for n in (x - parent.x, y - parent.y, width, height)],
        [_element(child, area, zoom) for child in node.children],
    )
