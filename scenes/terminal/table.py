"""The turn-by-turn loop that every mode shares in the terminal."""

from typing import Any

from game.errors import BadInputError
from game.ideas import Stage
from game.language import _, later, plural
from game.links.codes import code_of
from game.sessions import sharing
from game.sessions.session import Session
from game.sessions.tries import Tries
from game.state import Status
from game.work import finish
from scenes.terminal.console import read_command, refuse, say

_HELP_COMMANDS = {
    "undo, redo": later("take a move back, or make it again"),
    "hint": later("help with the next move"),
    "restart": later("go back to the start of this game"),
    "export": later("write this game to a record file"),
    "code": later("the code that opens this game on another copy"),
}
_SOLUTION = {"solution": later("play the solution out, and end the puzzle with no stars")}
_GIVE_UP = {"give up": later("leave this puzzle as missed, and go on to the next")}
_QUIT = {"quit": later("stop; the game is saved, and --continue resumes it")}


class TextTable:
    def __init__(self, session: Session[Any]) -> None:
        self._session = session
        self._narrator = session.rules.narrator
        self._stage = 0
        """Of the hint for this position."""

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
            if changed and session.state.status.over:
                self._conclude()
            if session.state.status.over and not self._may_try_again:
                return
            if changed and session.tries and session.tries.counting:
                say(self._try_line(session.tries))
            session.start_clock()
            try:
                line = read_command(self._prompt())
                if line.lower() in _GIVE_UP and session.activity.filed.voyage:
                    session.give_up()
                    return
                changed = self._obey(line)
            except BadInputError as error:
                refuse(error)
                changed = False

    @property
    def _may_try_again(self) -> bool:
        return bool(self._session.tries) and self._session.state.status is Status.LOST

    def _prompt(self) -> str:
        if self._may_try_again:
            return _("No move is left (undo, restart, solution, quit):")
        return self._narrator.prompt(self._session.view())

    def _try_line(self, tries: Tries) -> str:
        line = _("Try {number}.", number=tries.number)
        if self._session.undo_begins_a_try:
            return f"{line} {_('Going back now begins try {number}.', number=tries.number + 1)}"
        return line

    def _introduce(self) -> None:
        session, activity = self._session, self._session.activity
        if number := activity.filed.puzzle:
            title = _("Puzzle {number}", number=number)
            say(f"{title}. {session.spec.ladder.blurb(number)} {activity.lesson}".rstrip())
        elif activity.gives_stars:
            par = _("Par is {par}.", par=activity.par) if activity.par else ""
            say(f"{activity.title}. {par}".rstrip())
        if challenge := finish(session.store.read(activity.challenge)):
            say(challenge)
        if session.tries and session.tries.counting:
            say(self._costs())
        own_deal = activity.counts and not activity.filed.daily
        if own_deal and session.state.seed is not None and not session.state.names:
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
                self._hint()
            case "export":
                say(finish(session.export()))
            case "code":
                say(self._code() or _("No code names this game."))
            case _:
                self._change(line)
                self._stage = 0
                return True
        return False

    def _hint(self) -> None:
        """Where the mode has a coach, each gives the next stage."""
        session = self._session
        if not session.rules.coach:
            session.note_hint()
            say(finish(self._narrator.hint(session.history)).text)
            return
        hint = finish(session.rules.coach.hint(session.history))
        if not hint.is_help:
            say(hint.told(Stage.LOOK))
            return
        self._stage = stage = Stage(min(Stage.MOVE, self._stage + 1))
        session.note_hint(stage, hint.idea.name if hint.idea else None)
        say(hint.told(stage))
        if stage is not Stage.MOVE and (stars := session.hint_cost(stage + 1)):
            more = plural(
                "Another hint tells more, and costs {n} star.",
                "Another hint tells more, and costs {n} stars.",
                stars,
            )
            say(more)
        elif stage is not Stage.MOVE:
            say(_("Another hint tells more."))

    def _change(self, line: str) -> None:
        match line.lower():
            case "undo":
                self._session.undo()
            case "redo":
                self._session.redo()
            case "restart":
                self._session.restart()
            case "solution":
                self._play_solution()
            case _:
                self._session.play(line)
                self._announce()

    def _play_solution(self) -> None:
        session = self._session
        finish(session.show_solution())
        for position, move in enumerate(session.history.moves, 1):
            say(f"{position:3}. {move}  {self._narrator.announce(session.view(position))}".rstrip())

    def _announce(self) -> None:
        if text := self._narrator.announce(self._session.view()):
            say(text)

    def _help(self) -> None:
        helps = self._session.rules.gives_help
        say(self._narrator.rules(self._session.view()))
        self._tell_twists()
        say(_("Other commands:"))
        leaving = _GIVE_UP | _QUIT if self._session.activity.filed.voyage else _QUIT
        leaving = _SOLUTION | leaving if self._session.tries else leaving
        for words, meaning in (_HELP_COMMANDS | leaving if helps else leaving).items():
            say(f"  {words:12} {_(meaning)}")
        if helps:
            say(self._costs())

    def _costs(self) -> str:
        if self._session.tries:
            return _(
                "Three stars need the first try and no hint. Going back begins a new try, except "
                "to take back the very last move."
            )
        return _("After undo, restart or a hint, a game sets no personal best.")

    def _code(self) -> str | None:
        return finish(code_of(self._session.history.states[0], self._session.record.puzzle))

    def _conclude(self) -> None:
        session = self._session
        verdict = finish(session.verdict())
        prizes, shown = verdict.prizes, session.tries and session.tries.shown
        say(_("That was the solution.") if shown else self._narrator.ending(session.view()))
        if prizes.stars is not None:
            say(_("Stars: {stars} of 3.", stars=prizes.stars))
        for line in sharing.remarks(session, verdict, finish(session.key_idea())):
            say(line)
        if verdict.delivery:
            say(verdict.delivery)
        if prizes.card and prizes.solve:
            say(f"\n{prizes.card.text()}")
