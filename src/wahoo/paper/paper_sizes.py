"""The papers that Wahoo prints on."""

from typing import NamedTuple

from wahoo.engine.errors import WahooError, quoted
from wahoo.engine.typed_text import fold


class Paper(NamedTuple):
    """Upright, in mm."""

    name: str
    width: float
    height: float


PAPERS = {"letter": Paper("Letter", 215.9, 279.4), "a4": Paper("A4", 210, 297)}
DEFAULT_PAPER = "letter"


def paper_named(name: str) -> Paper:
    if fold(name) not in PAPERS:
        raise WahooError(f"The paper must be letter or a4, not {quoted(name)}.")
    return PAPERS[fold(name)]
