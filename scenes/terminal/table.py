"""The turn-by-turn loop that every mode shares in the terminal."""

from typing import Any

from game.errors import BadInputError
from game.language import _, later
from game.sessions import sharing
from game.sessions.activities import Step
from game.sessions.codes import code_of
from game.sessions.session import Session
from game.sessions.voyage import scoring_rule
from game.work import finish
from scenes.terminal.console import read_command, refuse, say

_HELP_COMMANDS = {
    "undo, redo": later("take a move back, or make it again"),
    "hint": later("the best move, and why"),
    "restart": later("go back to the start of this game"),
    "export": later("write this game to a record file"),
    "code": later("the code that opens this game on another copy"),
}
_GIVE_UP = {"give up": later("lose a point, and go on to the next puzzle")}
_QUIT = {"quit": later("stop; the game is saved, and --continue resumes it")}


class TextTable:
    def __init__(self, session: Session[Any]) -> None:
        self._session = session
        self._narrator = session.rules.narrator

    def play(self) -> None:
        """Until the game is over or given up. Leaving sooner raises `QuitError`."""
        session = self._session
        self._introduce()
        changed = True
        while True:
            if finish(session.play_reply()):
                self._announce()
            if changed:
                say(f"\n{self._narrator.picture(session.view())}")
            for notice in session.store.take_notices():
                say(notice)
            if session.state.status.over:
                break
            session.start_clock()
            try:
                line = read_command(self._narrator.prompt(session.view()))
                if line.lower() in _GIVE_UP and session.activity.filed.voyage:
                    session.give_up()
                    return
                changed = self._obey(line)
            except BadInputError as error:
                refuse(error)
                changed = False
        self._conclude()

    def _introduce(self) -> None:
        session = self._session
        if number := session.activity.filed.puzzle:
            title, lesson = _("Puzzle {number}", number=number), session.activity.lesson
            say(f"{title}. {session.spec.ladder.blurb(number)} {lesson}".rstrip())
            say(self._costs())
        elif session.activity.gives_stars:
            par = session.activity.par
            say(f"{session.activity.title}. {_('Par is {par}.', par=par) if par else ''}".rstrip())
            say(self._costs())
        elif session.state.seed is not None and not session.spec.two_players:
            say(_("Seed {seed}.", seed=session.state.seed), end=" ")
        say(_("Type help for the rules and commands."))
        self._tell_twists()

    def _tell_twists(self) -> None:
        for rule in self._narrator.twists(self._session.view()).values():
            say(rule)

    def _obey(self, line: str) -> bool:
        """Carry out one line, and say whether the position changed."""
        session = self._session
        match line.lower():
            case "help" | "?":
                self._help()
            case "hint" | "h":
                session.note_hint()
                say(finish(self._narrator.hint(session.history)).text)
            case "export":
                say(finish(session.export()))
            case "code":
                say(self._code() or _("No code names this game."))
            case _:
                self._change(line)
                return True
        return False

    def _change(self, line: str) -> None:
        match line.lower():
            case "undo":
                self._session.undo()
            case "redo":
                self._session.redo()
            case "restart":
                self._session.restart()
            case _:
                self._session.play(line)
                self._announce()

    def _announce(self) -> None:
        if text := self._narrator.announce(self._session.view()):
            say(text)

    def _help(self) -> None:
        alone = not self._session.spec.two_players
        say(self._narrator.rules(self._session.view()))
        self._tell_twists()
        say(_("Other commands:"))
        leaving = _GIVE_UP | _QUIT if self._session.point_at_stake else _QUIT
        for words, meaning in (_HELP_COMMANDS | leaving if alone else leaving).items():
            say(f"  {words:12} {_(meaning)}")
        if alone:
            say(self._costs())

    def _costs(self) -> str:
        if self._session.point_at_stake:
            return scoring_rule(self._session.spec)
        if self._session.activity.gives_stars:
            return _("Undo is free. A hint holds this attempt to one star.")
        if self._session.spec.hides:
            return _("After undo, restart or a hint, a game sets no personal best.")
        return _("Undo is free. After restart or a hint, a game sets no personal best.")

    def _code(self) -> str | None:
        return finish(code_of(self._session.history.states[0], self._session.record.puzzle))

    def _conclude(self) -> None:
        session = self._session
        verdict = finish(session.verdict())
        say(self._narrator.ending(session.view()))
        if verdict.prizes.stars:
            say(_("Stars: {stars} of 3.", stars=verdict.prizes.stars))
        for line in sharing.remarks(session, verdict):
            say(line)
        if verdict.delivery:
            say(verdict.delivery)
        if Step.SHARE in session.activity.steps(session.state.status, verdict.prizes):
            say(f"\n{sharing.day_card(verdict.prizes.pair, verdict.prizes.streak or 0)}")
