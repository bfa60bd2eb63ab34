"""What is made of a seat's token. It is random and long, so a plain hash will do."""

from hashlib import sha256


def holder_of(token: str) -> str:
    """All that a server keeps of it."""
    return sha256(token.encode()).hexdigest()


def glance_key(holder: str) -> str:
    """It can learn whose turn it is, and no more: neither the token nor the holder follows."""
    return sha256(f"glance {holder}".encode()).hexdigest()
