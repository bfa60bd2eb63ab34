"""Night shift: Stacks as a chase for a score, from dusk to dawn."""
