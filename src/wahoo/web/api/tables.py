"""Routes to tables, invitations and scores."""

from wahoo.service import invitations, scores, tables
from wahoo.web.routing import Route

ROUTES = [
    # Routes are tried in order, and nearly every request is a command.
    Route("POST", "/tables/{table_id}/commands", tables.send_command),
    Route("POST", "/tables", tables.make_table, status=201),
    Route("GET", "/tables", tables.list_tables),
    Route("GET", "/tables/{table_id}", tables.read_table),
    Route("DELETE", "/tables/{table_id}", tables.delete_table),
    Route("GET", "/tables/{table_id}/board", tables.read_board),
    Route("GET", "/tables/{table_id}/description", tables.describe_position),
    Route("POST", "/tables/{table_id}/reactions", tables.react),
    Route("GET", "/tables/{table_id}/record", tables.download_record),
    Route("POST", "/records", tables.open_record, status=201),
    Route("POST", "/tables/{table_id}/branches", tables.branch_table, status=201),
    Route("POST", "/tables/{table_id}/invitation", invitations.invite, networked=True),
    Route("GET", "/tables/{table_id}/seats/{arm}/link", invitations.seat_link, networked=True),
    Route("POST", "/join", invitations.find_by_code, networked=True),
    Route("GET", "/scores", scores.read_scores),
]
