"""How two areas lie to each other."""


def overlap(a, b):
    return a.x < b.x2 and b.x < a.x2 and a.y < b.y2 and b.y < a.y2


def contains(outer, inner):
    return (
        outer.x <= inner.x and inner.x2 <= outer.x2 and outer.y <= inner.y and inner.y2 <= outer.y2
    )
