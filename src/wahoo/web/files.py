"""Text files that go up to the server and come down from it."""

import re
import unicodedata
from typing import Any

from fastapi import Response

UPLOAD: dict[str, Any] = {
    "requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}
}


def text_download(text: str, title: str, suffix: str) -> Response:
    """A file named after a title that someone typed, with only its plain letters and digits."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    name = "-".join(re.findall("[a-z0-9]+", f"wahoo {plain.lower()}"))[:80]
    headers = {"Content-Disposition": f'attachment; filename="{name}{suffix}"'}
    return Response(text, media_type="text/plain", headers=headers)
