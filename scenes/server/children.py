"""Ends a program that this one has started."""

import os
import signal
import subprocess
import sys
from contextlib import suppress


def end_child(pid: int) -> None:
    """With whatever that has started, though outside Windows only if it leads a session."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(pid)], capture_output=True, check=False)
    else:
        with suppress(ProcessLookupError, PermissionError):  # macOS says the latter of the dead
            (os.killpg if os.getpgid(pid) == pid else os.kill)(pid, signal.SIGKILL)
