"""The line at the foot of a table that says what is happening, or why a move was refused."""

from game.messages import sentence
from sprites.audio.sound import Sounds
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.motion import Motion, shake
from sprites.render.scales import Type

_SPILL = 3
"""How far its lines may reach into the gaps above and below it."""


class MessageLine:
    def __init__(self, motion: Motion, sounds: Sounds) -> None:
        self.text = self._spoken = self._longest = ""
        self.refused = self._routine = False
        self._echo = False
        """Whether a refusal is told with a space more: a reader speaks only what has changed."""
        self._motion = motion
        self._sounds = sounds

    @property
    def shake(self) -> float:
        """How far a refusal has pushed things sideways just now."""
        return shake(self._motion.progress("shake"))

    def say(self, text: str, *, routine: bool = False, spoken: str = "") -> None:
        """What is `routine` can be seen on the table too, so it may give way to a tip.

        A screen reader is told `spoken`, if it needs other words.
        """
        self._spoken = spoken or text
        self.text, self.refused, self._routine = text, False, routine
        self._longest = max(self._longest, text, key=len)

    def refuse(self, reason: object) -> None:
        self.say(sentence(reason))
        self.refused, self._echo = True, not self._echo
        self._motion.start("shake", 0.3)
        self._sounds.play("refusal")

    def take_refusal(self) -> str:
        """For a screen that has no room for the line just now. Each is given once."""
        refusal = self.text * self.refused
        if refusal:
            self.say("")
        return refusal

    def least_height(self, canvas: Canvas, width: float, tip: str) -> float:
        """It holds the longest so far, so that the table does not move to and fro."""
        texts = (self._longest, self.text, tip)
        return max(canvas.paragraph_height(text, width, Type.SMALL) for text in texts)

    def draw(self, canvas: Canvas, area: Area, tip: str = "") -> None:
        tip = tip if self._routine else ""
        color = canvas.theme.bad if self.refused else None
        echo = "\N{NO-BREAK SPACE}" * (self.refused and self._echo)
        with canvas.told_as("status", f"{self._spoken} {tip}".strip() + echo, area):
            canvas.paragraph(
                tip or self.text,
                area.inset(0, -_SPILL).move(self.shake, 0),
                Type.CAPTION if canvas.compact else Type.LEAD,
                color,
                "center" if canvas.compact else "left",
                middle=True,
            )
