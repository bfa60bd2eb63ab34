"""The turn-by-turn loop that both games share in the terminal."""

from abc import ABC, abstractmethod
from typing import Generic

from game.errors import BadInputError
from game.state import StateT
from game.storage.session import Session
from game.storage.store import Store
from scenes.terminal.console import read_command, refuse

_COMMANDS = """\
Other commands:
  undo, redo   take a move back, or make it again
  hint         the best move, and why
  restart      go back to the start of this game
  export       write this game to a record file
  quit         stop; the game is saved, and --continue resumes it
After undo, restart or a hint, a game sets no personal best."""


class Table(ABC, Generic[StateT]):
    prompt: str

    def __init__(self, session: Session[StateT], store: Store) -> None:
        self.session = session
        self._store = store

    @abstractmethod
    def picture(self) -> str: ...

    @abstractmethod
    def rules(self) -> str: ...

    @abstractmethod
    def move(self, text: str) -> None:
        """Make the player's move and announce it."""

    @abstractmethod
    def hint(self) -> str: ...

    def catch_up(self) -> None:
        """Make the computer's move, in a game where it has one and is due."""
        return

    def play(self) -> None:
        print(f"Seed {self.session.state.seed}. Type help for the rules and commands.")
        changed = True
        while True:
            self.catch_up()
            if changed:
                print(f"\n{self.picture()}")
            for notice in self._store.take_notices():
                print(notice)
            if self.session.state.status.over:
                break
            try:
                changed = self._obey(read_command(self.prompt))
            except BadInputError as error:
                refuse(error)
                changed = False
        self._conclude()

    def _obey(self, line: str) -> bool:
        """Carry out one line, and say whether the position changed."""
        session, history = self.session, self.session.history
        match line.lower():
            case "help" | "?":
                print(f"{self.rules()}\n{_COMMANDS}")
            case "hint" | "h":
                session.note_help()
                print(self.hint())
            case "export":
                print(session.export())
            case "undo" if not history.can_undo:
                print("There is no move to undo.")
            case "redo" if not history.can_redo:
                print("There is no move to redo.")
            case _:
                self._change(line)
                return True
        return False

    def _change(self, line: str) -> None:
        match line.lower():
            case "undo":
                self.session.undo()
            case "redo":
                self.session.redo()
            case "restart":
                self.session.go_back_to(0)
            case _:
                self.move(line)

    def _conclude(self) -> None:
        session = self.session
        print(session.state.outcome)
        if session.new_best:
            print("That is a personal best.")
        print(session.outcome_note)
        if session.heading.daily:
            print(session.daily_result())
