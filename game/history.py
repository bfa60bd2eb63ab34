"""Undo and redo, once for every game."""

from typing import Generic

from game.state import StateT


class History(Generic[StateT]):
    """A line of play and a position on it. The moves past the position can be redone.

    `moves[i]` led from `states[i]` to `states[i + 1]` and caused `events[i]`.
    """

    def __init__(self, start: StateT) -> None:
        self.states = [start]
        self.moves: list[str] = []
        self.events: list[tuple[object, ...]] = []
        self.position = 0

    @property
    def state(self) -> StateT:
        return self.states[self.position]

    @property
    def can_undo(self) -> bool:
        return self.position > 0

    @property
    def can_redo(self) -> bool:
        return self.position < len(self.moves)

    def event_before(self, position: int) -> object:
        """What the move that led to `position` did, or None at the start."""
        return self.events[position - 1][0] if position else None

    def play(self, move: object) -> tuple[object, ...]:
        """Make a move, typed or as text, in place of any that were undone."""
        # Going through the text form means that every game played also tests the saved form.
        text = self.state.spelling(str(move))
        if not self.state.players_turn and self.can_redo and self.moves[self.position] == text:
            self.position += 1  # a reply that is on record leaves the rest to be redone
            return self.events[self.position - 1]
        state, events = self.state.play(text)
        self.moves[self.position :] = [text]
        self.events[self.position :] = [events]
        self.position += 1
        self.states[self.position :] = [state]
        return events

    def undo(self) -> None:
        """Go back to the player's previous turn, if there is one."""
        while self.can_undo:
            self.position -= 1
            if self.state.players_turn:
                return

    def redo(self) -> None:
        """Go forward to the player's next turn, as far as it was played."""
        while self.can_redo:
            self.position += 1
            if self.state.players_turn:
                return

    def forget_undone(self) -> None:
        del self.moves[self.position :], self.events[self.position :]
        del self.states[self.position + 1 :]

    def go_to(self, position: int) -> None:
        if not 0 <= position <= len(self.moves):
            raise IndexError(f"positions run from 0 to {len(self.moves)}")
        self.position = position
