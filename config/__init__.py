"""Settings files, options, folders and flags."""

__all__ = ["VERSION"]

VERSION = "1.3.0"
