"""Where each of the service's functions is found in the API."""

from wahoo.service import reachability, upkeep
from wahoo.service.coach import advice as coach
from wahoo.service.coach import ending, puzzles, viewpoint
from wahoo.service.families import joining, ladder, people, scores, tonight
from wahoo.service.learning import lesson, tips
from wahoo.service.play import catch_up, invitations, polling, tables
from wahoo.service.rules import rule_sets as rules
from wahoo.web.routing import Route

ROUTES = [
    # Tables and invitations. Routes are tried in order, and nearly every request is a command.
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
    Route("GET", "/tables/{table_id}/missed", catch_up.read_missed),
    Route("POST", "/tables/{table_id}/skip", tables.skip_ahead),
    Route("POST", "/tables/{table_id}/reactions", tables.react),
    Route("GET", "/tables/{table_id}/record", tables.download_record),
    Route("POST", "/records", tables.open_record, status=201),
    Route("POST", "/tables/{table_id}/branches", tables.branch_table, status=201),
    Route("POST", "/tables/{table_id}/invitation", invitations.invite, needs="guests"),
    Route("GET", "/tables/{table_id}/nudge", invitations.nudge, needs="guests"),
    Route("POST", "/join", invitations.find_by_code, needs="server"),
    # The caller's family
    Route("GET", "/family", people.read_family),
    Route("POST", "/family/name", people.name_family),
    Route("POST", "/family/me", people.name_me),
    Route("POST", "/family/people", people.add_person, status=201),
    Route("POST", "/family/people/{person_id}", people.change_person),
    Route("DELETE", "/family/people/{person_id}", people.remove_person),
    Route("POST", "/family/people/{person_id}/merge", people.merge_person),
    Route("POST", "/family/rules", rules.put_in_force),
    Route("POST", "/family/set-up", people.keep_set_up),
    Route("POST", "/family/tonight", tonight.play_tonight, status=201),
    Route("POST", "/tables/{table_id}/latecomers", tonight.join_next_game),
    Route("POST", "/family/invitation", joining.invite_family, needs="guests"),
    Route("GET", "/family/link", joining.read_link, needs="guests"),
    Route("POST", "/family/link", joining.change_link, needs="guests"),
    Route("POST", "/family/switch", joining.switch),
    Route("POST", "/family/leave", joining.leave_family, needs="guests"),
    Route("GET", "/families/{key}", joining.read_door, needs="guests"),
    Route("POST", "/families/{key}", joining.join_family, needs="guests"),
    Route("GET", "/scores", scores.read_scores),
    Route("POST", "/family/namesakes", scores.claim_results),
    Route("POST", "/results", scores.add_result),
    Route("POST", "/results/{result_id}", scores.strike_result),
    # Rule sets
    Route("POST", "/rules/preview", rules.preview_rules),
    Route("POST", "/rules/estimate", rules.estimate_length),
    Route("GET", "/rules/export", rules.export_rules),
    Route("GET", "/rules/link", invitations.link_to_rules),
    Route("POST", "/rules/import", rules.import_rules),
    Route("GET", "/house-rules", rules.list_kept_rules),
    Route("POST", "/house-rules", rules.keep_rules, status=201),
    Route("DELETE", "/house-rules", rules.forget_rules),
    # The coach
    Route("GET", "/tables/{table_id}/hint", coach.read_hint),
    Route("GET", "/tables/{table_id}/outlook", coach.read_outlook),
    Route("GET", "/tables/{table_id}/dice", coach.read_dice),
    Route("GET", "/tables/{table_id}/replay", coach.read_replay),
    Route("GET", "/tables/{table_id}/viewpoint", viewpoint.read_viewpoint),
    Route("GET", "/tables/{table_id}/review", coach.read_review),
    Route("GET", "/tables/{table_id}/ending", ending.read_ending),
    Route("GET", "/tables/{table_id}/puzzles", puzzles.read_puzzles),
    Route("GET", "/tables/{table_id}/puzzles/{step}", puzzles.try_puzzle),
    # Play now, the ladder and the lesson
    Route("POST", "/play-now", ladder.play_now, status=201),
    Route("GET", "/ladder", ladder.read_ladder),
    Route("GET", "/tables/{table_id}/climb", ladder.read_climb),
    Route("POST", "/lesson", lesson.make_lesson),
    Route("GET", "/tables/{table_id}/tips", tips.read_tips),
    # For whoever runs the server
    Route("GET", "/health", upkeep.read_health, needs="server"),
    Route("GET", "/reach", reachability.read_reach, needs="server"),
    Route("POST", "/reach", reachability.switch_reach, needs="server"),
]
