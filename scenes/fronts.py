"""Where each mode's screens and terminal questions are. They are loaded when it is chosen."""

WINDOW = {
    "256/stacks": "scenes.twofiftysix.screens:STACKS",
    "256/classic": "scenes.twofiftysix.screens:CLASSIC",
    "battleship/sonar": "scenes.battleship.screens:SONAR",
    "battleship/charts": "scenes.charts.screens:CHARTS",
    "battleship/classic": "scenes.battleship.screens:CLASSIC",
    "battleship/duel": "scenes.battleship.screens:DUEL",
}
"""A mode that is not here plays in the terminal only."""

TERMINAL = {
    "256/stacks": "scenes.terminal.twofiftysix:QUESTIONS",
    "256/classic": "scenes.terminal.twofiftysix:QUESTIONS",
    "battleship/sonar": "scenes.terminal.battleship:QUESTIONS",
    "battleship/classic": "scenes.terminal.battleship:QUESTIONS",
    "battleship/duel": "scenes.terminal.battleship:QUESTIONS_FOR_TWO",
}
"""A mode that is not here asks nothing, and is dealt from the flags."""
