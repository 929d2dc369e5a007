"""A program that runs a command until its own input is closed.

The system closes that pipe however Wahoo ends, even by `kill -9`, so the command never outlives Wahoo.
"""

import os
import signal
import subprocess
import sys
import threading


def supervise(command: list[str]) -> None:
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL)

    def end() -> None:
        if sys.platform == "win32":
            child.kill()
        else:  # with any program that it started: Wahoo gives us a process group of our own
            os.killpg(os.getpid(), signal.SIGKILL)

    def end_when_closed() -> None:
        os.read(sys.stdin.fileno(), 1)
        end()

    threading.Thread(target=end_when_closed, daemon=True).start()
    signal.signal(signal.SIGTERM, lambda *_: end())
    try:
        child.wait()
    finally:
        end()


if __name__ == "__main__":
    try:
        supervise(sys.argv[1:])
    except OSError as problem:
        sys.exit(f"{sys.argv[1]}: {problem.strerror}")
