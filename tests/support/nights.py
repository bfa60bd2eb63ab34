"""Nights of Night shift to look at and to test."""

from game.history import History
from game.sessions.session import Session
from game.storage.records import Record
from game.twofiftysix.night.game import Night

_LINE = (
    "lrLRlrlRrLLlRrrLRRlllrLRLLlrRrLrlrLlLlRlLlRRLlLLlrLlRlLLllLLlLlllrLLLRlrLRllrRrLlLlRrLLRll"
    "rrLRRlrlLLRrlLlRrLrRRLlLlllrRLrlRrRrLLrRRLlllLLLllLLlrLlrLllRLLRlrLlLllRLlLLrrlLllrLRlLLrl"
    "LlLlRRlrrLLlRRrLlrLRRlrrLlRlLlRlrLRLLlrLlLlRlLlLLlLlllLLlllLLLllllLLlLrLLRrLlRlLlLLrrlRRrL"
    "lLrlRRLlLlLlllLlLLLrllRLrLlrlrRRRLLllrlRllLLLLLlrlLlRlLLLrrlRllLLlRrlrLLRRlLllLlrLLRlLrlRl"
    "rlLLRrLrlRRllrLLllLLlRLlLllLllLrLLrllLLllRRLLlrLRlrLllLLlRlLrrlLLlRlRrLrRRrLRlrLlllrLRLLRr"
    "lRllrLRLrrrrllRRRRLLrrllRRrrLLRrrlrRRRrLrlRRrr"
)
TO_DAWN = [{"l": "SL", "r": "SR", "L": "ML", "R": "MR"}[letter] for letter in _LINE]
"""Moves that see the dawn of `night-k7m2`."""


def rule_of_thumb(night):
    """Merge; or else park on the smallest larger crate, an empty barge, or the largest smaller."""

    def harm(move):
        top = night.buffer(move.side).tiles[-1:]
        return (1, 0) if not top else (0, top[0]) if top[0] > night.total else (2, -top[0])

    return next(iter(night.merges()), None) or min(night.legal_moves(), key=harm)


def played(player, seed="k7m2"):
    """The history of a whole night."""
    history = History(Night.at_dusk(seed))
    while not history.state.status.over:
        history.play(player(history.state))
    return history


def to_dawn():
    moves = iter(TO_DAWN)
    return played(lambda night: next(moves))


def at_the_table(driver, history, reached):
    """Plays, by its key, the first move of `history` to lead to a night that has `reached` it."""
    position = next(n for n, night in enumerate(history.states) if reached(night)) - 1
    move = history.moves[position]
    history.go_to(position)
    history.forget_undone()
    driver.app.options.remember("coached.256.night", True)
    driver.app.router.show(Session(Record(history), driver.app.store))
    return driver.wait(0.3).play([move])
