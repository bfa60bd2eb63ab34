"""Where to fire: the chances, the computer's levels and the hints, all from one side's view."""
