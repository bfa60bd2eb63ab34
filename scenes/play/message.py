"""The line at the foot of a table that says what is happening, or why a move was refused."""

from typing import cast

from game.messages import sentence
from sprites.audio.sound import Sounds
from sprites.render.canvas import Align, Canvas
from sprites.render.layout import Area
from sprites.render.motion import Motion, shake
from sprites.render.scales import Type


class MessageLine:
    def __init__(self, motion: Motion, sounds: Sounds) -> None:
        self.text = ""
        self.refused = self._routine = False
        self._motion = motion
        self._sounds = sounds

    @property
    def shake(self) -> float:
        """How far a refusal has pushed things sideways just now."""
        return shake(self._motion.progress("shake"))

    def say(self, text: str, *, routine: bool = False) -> None:
        """What is `routine` can be seen on the table too, so it may give way to a tip."""
        self.text, self.refused, self._routine = text, False, routine

    def refuse(self, reason: object) -> None:
        self.text, self.refused, self._routine = sentence(reason), True, False
        self._motion.start("shake", 0.3)
        self._sounds.play("refusal")

    def draw(self, canvas: Canvas, area: Area, tip: str = "") -> None:
        tip = tip if self._routine else ""
        color = canvas.theme.bad if self.refused else None
        style, align = (Type.CAPTION, "center") if canvas.compact else (Type.LEAD, "left")
        with canvas.told_as("status", f"{self.text} {tip}".strip(), area):
            place = area.inset(0, -3).move(self.shake, 0)
            canvas.paragraph(tip or self.text, place, style, color, cast(Align, align), middle=True)
