"""Writing a finished file, whole or not at all."""

import errno
import os
import secrets
from contextlib import suppress
from pathlib import Path

from wahoo.engine.errors import WahooError, quoted


def save(path: Path, content: bytes) -> None:
    target = Path(os.path.realpath(path))  # through a link, not over it
    draft = target.with_name(f".wahoo-{secrets.token_hex(6)}.part")
    try:
        if target.is_dir():
            raise OSError(errno.EISDIR, "it is a folder")
        if not target.parent.is_dir():
            raise OSError(errno.ENOENT, f"there is no folder {quoted(str(path.parent))}")
        if target.exists() and not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, "it is read-only")
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise WahooError(f"Cannot write {quoted(str(path))}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
