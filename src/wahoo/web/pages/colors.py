"""The players' colors and the faces as a style sheet, so that each is described in one place."""

from collections.abc import Iterator

from wahoo.engine.players import SHADES
from wahoo.families.facts import FACES
from wahoo.service.caller import Caller
from wahoo.tables.play.characters import CAST
from wahoo.web.messages import Reply
from wahoo.web.routing import Route


async def color_sheet(caller: Caller) -> Reply:
    rules = (
        f".arm-{arm} {{ --color: {s.color}; --on-color: {s.on_color}; }}\n" for arm, s in enumerate(SHADES)
    )
    return Reply(200, "".join([*rules, *_faces()]), "text/css")


def _faces() -> Iterator[str]:
    """A computer under any other name has the face of its level's first."""
    for face in FACES:
        yield f'.face[data-face="{face}"] {{ --face: url("../faces/{face}.svg"); }}\n'
    for level, characters in CAST.items():
        for animal in dict.fromkeys(character.animal for character in characters):
            names = ",".join(f'[data-name="{each.name}"]' for each in characters if each.animal == animal)
            which = "" if animal == characters[0].animal else f":is({names})"
            yield f'.face[data-level="{level}"]{which} {{ --face: url("../faces/{animal}.svg"); }}\n'


ROUTES = [Route("GET", "/static/common/colors.css", color_sheet)]
