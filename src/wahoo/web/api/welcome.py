"""Routes to Play now, the ladder and the lesson."""

from wahoo.service import ladder
from wahoo.service.learning import lesson, tips
from wahoo.web.routing import Route

ROUTES = [
    Route("POST", "/play-now", ladder.play_now, status=201),
    Route("GET", "/ladder", ladder.read_ladder),
    Route("GET", "/tables/{table_id}/climb", ladder.read_climb),
    Route("POST", "/lesson", lesson.make_lesson),
    Route("GET", "/tables/{table_id}/tips", tips.read_tips),
]
