"""The smallest host: it paints nothing, has no threads, and keeps what it is given."""

from unicodedata import east_asian_width

from game.work import InlineExecutor


class RuledFonts:
    """Every letter is as wide as the next, but for Chinese."""

    def measure(self, text, size, face):
        ems = sum(1 if east_asian_width(letter) in "WF" else 0.52 for letter in text)
        return round(ems * size), round(1.2 * size)

    def can_draw(self, text):
        return True


class Board:
    text = ""

    def copy(self, text):
        self.text = text
        return True

    def paste(self):
        return self.text


class Ear:
    def __init__(self):
        self.heard = []

    def open(self):
        yield

    def play(self, name, volume):
        self.heard.append(name)


class SmallHost:
    window = pick_file = download = install = None
    can_quit = can_serve = True
    size, density = (1280, 720), 1

    def __init__(self, options):
        self.fonts, self.clipboard, self.speaker = RuledFonts(), Board(), Ear()
        self.executor = InlineExecutor()
        self.marks = []

    def link_to(self, code):
        return code

    def share(self, text, on_copied):
        on_copied(self.clipboard.copy(text))

    def paint(self, marks):
        self.marks = marks

    def expect_text(self, where):
        self.typing_at = where

    def wake(self):
        """The driver steps the loop in any case."""
