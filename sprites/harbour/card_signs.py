"""The signs of a day's card: sea, a wreck, a ship that arrives, a white flag and a lamp."""

from sprites.render.canvas import ROUND_PEN
from sprites.render.theme import Theme, mix


def sea_sign(theme: Theme, *, sailed: bool) -> str:
    """What was not `sailed` is an outline."""
    square = 'x="5" y="5" width="90" height="90" rx="18"'
    if not sailed:
        return (
            f'<rect {square} fill="none" stroke="{theme.disabled}" stroke-width="4" opacity=".5"/>'
        )
    wave = f'{ROUND_PEN} stroke="{mix(theme.wave, theme.text, 0.3)}" stroke-width="6"'
    return (
        f'<rect {square} fill="{theme.sea[0]}"/>'
        f'<path d="M20 41Q30 29 40 39T60 37M40 67Q50 55 60 65T80 63" {wave}/>'
    )


def wreck_sign(theme: Theme) -> str:
    return (
        '<path d="M50 4L60 30L84 16L74 42L98 50L74 60L86 86L60 73L50 97L40 73L14 86L26 60L2 50'
        f'L26 42L16 16L40 30Z" fill="#E8604C"/><path d="M50 28L56 42L72 38L62 51L70 66L54 61L48 74'
        f'L43 60L28 62L38 50L30 36L44 41Z" fill="{theme.action}"/>'
    )


def arrival_sign(theme: Theme) -> str:
    return (
        f'<path d="M14 60V22H38L35 60Z M19 23V10H29V23Z" fill="{theme.ship}"/>'
        f'<path d="M19 29H33V37H19Z" fill="{theme.panel}"/>'
        f'<rect x="42" y="38" width="34" height="22" rx="4" fill="{theme.tile(64)}"/>'
        f'<rect x="46" y="17" width="26" height="19" rx="4" fill="{theme.tile(8)}"/>'
        '<path d="M2 62H78L86 54H99Q94 78 82 88H16Q5 78 2 62Z" fill="#C9544A"/>'
        f'<path d="M3 62H78L86 54H97" {ROUND_PEN} stroke="{theme.ship}" stroke-width="4"/>'
    )


def flag_sign(theme: Theme) -> str:
    return (
        f'<path d="M24 92V10" {ROUND_PEN} stroke="{theme.quiet}" stroke-width="7"/>'
        '<path d="M28 14Q44 4 58 15T88 14V56Q72 67 58 56T28 56Z" fill="#FFFFFF" '
        f'stroke="{theme.quiet}" stroke-width="3" stroke-linejoin="round"/>'
    )


def lamp_sign(theme: Theme) -> str:
    return (
        f'<path d="M36 68Q36 60 28 50A27 27 0 1 1 72 50Q64 60 64 68Z" fill="{theme.action}" '
        f'stroke="{theme.accent}" stroke-width="4"/>'
        f'<path d="M38 79H62M43 91H57" {ROUND_PEN} stroke="{theme.quiet}" stroke-width="8"/>'
    )
