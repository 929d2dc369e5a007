"""Routes to rule sets."""

from wahoo.service import invitations, rules
from wahoo.web.routing import Route

ROUTES = [
    Route("POST", "/rules/preview", rules.preview_rules),
    Route("POST", "/rules/estimate", rules.estimate_length),
    Route("GET", "/rules/export", rules.export_rules),
    Route("GET", "/rules/link", invitations.link_to_rules),
    Route("POST", "/rules/import", rules.import_rules),
    Route("GET", "/house-rules", rules.list_kept_rules),
    Route("POST", "/house-rules", rules.keep_rules, status=201),
    Route("DELETE", "/house-rules", rules.forget_rules),
]
