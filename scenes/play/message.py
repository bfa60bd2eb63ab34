"""The line at the foot of a table that says what is happening, or why a move was refused."""

from game.messages import sentence
from sprites.audio.sound import Sounds
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.motion import Motion, shake
from sprites.render.scales import Type


class MessageLine:
    def __init__(self, motion: Motion, sounds: Sounds) -> None:
        self.text = ""
        self.refused = False
        self._motion = motion
        self._sounds = sounds

    @property
    def shake(self) -> float:
        """How far a refusal has pushed things sideways just now."""
        return shake(self._motion.progress("shake"))

    def say(self, text: str) -> None:
        self.text, self.refused = text, False

    def refuse(self, reason: object) -> None:
        self.text, self.refused = sentence(reason), True
        self._motion.start("shake", 0.3)
        self._sounds.play("refusal")

    def draw(self, canvas: Canvas, area: Area) -> None:
        color = canvas.theme.bad if self.refused else None
        canvas.paragraph(
            self.text, area.inset(0, -3).move(self.shake, 0), Type.LEAD, color, middle=True
        )
