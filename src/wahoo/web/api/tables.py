"""Routes to tables, invitations and scores."""

from wahoo.service import invitations, missed, polling, scores, seats, tables
from wahoo.web.routing import Route

ROUTES = [
    # Routes are tried in order, and nearly every request is a command.
    Route("POST", "/tables/{table_id}/commands", tables.send_command),
    Route("GET", "/tables/{table_id}/screens/{screen_id}", polling.read_messages),
    Route("POST", "/tables/{table_id}/screens", polling.open_screen, status=201),
    Route("POST", "/tables", tables.make_table, status=201),
    Route("GET", "/tables", tables.list_tables),
    Route("GET", "/computer/tables", tables.list_other_tables),
    Route("GET", "/tables/{table_id}", tables.read_table),
    Route("DELETE", "/tables/{table_id}", tables.delete_table),
    Route("GET", "/tables/{table_id}/board", tables.read_board),
    Route("GET", "/tables/{table_id}/description", tables.describe_position),
    Route("GET", "/tables/{table_id}/evening", tables.read_evening),
    Route("GET", "/tables/{table_id}/missed", missed.read_missed),
    Route("POST", "/tables/{table_id}/skip", tables.skip_ahead),
    Route("POST", "/tables/{table_id}/reactions", tables.react),
    Route("GET", "/tables/{table_id}/record", tables.download_record),
    Route("POST", "/records", tables.open_record, status=201),
    Route("POST", "/tables/{table_id}/branches", tables.branch_table, status=201),
    Route("POST", "/tables/{table_id}/invitation", invitations.invite, networked=True),
    Route("GET", "/tables/{table_id}/seats/{arm}/link", invitations.seat_link, networked=True),
    Route("POST", "/tables/{table_id}/seat-requests", seats.ask_for_seats, networked=True),
    Route("DELETE", "/tables/{table_id}/seat-requests/{request_id}", seats.drop_seat_request, networked=True),
    Route("GET", "/tables/{table_id}/nudge", invitations.nudge, networked=True),
    Route("POST", "/join", invitations.find_by_code, networked=True),
    Route("GET", "/scores", scores.read_scores),
]
