/** Who sits where: the lobby before the game, and the same list in a dialog once it has started. */
import { button, byId, fill, html, marbleIcon } from "../dom.js";
import { recall, remember } from "../memory.js";
import { ignoreDoubleTaps } from "./double-taps.js";
import { showLink } from "./invitation.js";
import { openDialog } from "./menu.js";
import { seatAt, whoPlays } from "./words.js";

/** @import {Send} from "./connection.js" */
/** @import {BoardView, SeatView, View} from "../types.js" */

const nameInput = byId("guest-name", HTMLInputElement);
nameInput.value = recall("guest", { name: "" }).name;

export class Seating {
  #send;
  #plan;
  #invited = false;

  /**
   * @param {Send} send
   * @param {BoardView} plan
   */
  constructor(send, plan) {
    this.#send = send;
    this.#plan = plan;
    ignoreDoubleTaps(byId("seating"));
    nameInput.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      const seats = [...byId("seats").querySelectorAll("button")].filter((choice) => choice.matches(".sit"));
      if (seats.length === 1) seats[0].click();
      else seats[0]?.focus();
    });
  }

  /**
   * @param {View} view
   * @param {boolean} maySit A television only watches.
   */
  show(view, maySit) {
    const inLobby = view.status === "lobby";
    const home = byId(inLobby ? "lobby" : "people-slot");
    if (!home.contains(byId("seating"))) home.append(byId("seating"));
    byId("table").classList.toggle("in-lobby", inLobby);
    byId("lobby").hidden = byId("seating-title").hidden = !inLobby;

    const open = view.seats.filter((seat) => seat.open).length;
    const seated = view.you.arms.length > 0;
    byId("seating-title").textContent = !open
      ? "Everyone is here"
      : seated || !maySit
        ? "Waiting for players"
        : "Take a seat";
    byId("name-field").hidden = !open || !maySit || (seated && !nameInput.dataset.asked);
    const arms = inLobby && view.you.host ? [...this.#plan.arms.keys()] : view.seats.map((seat) => seat.arm);
    fill(byId("seats"), ...arms.map((arm) => this.#row(view, arm, maySit)));
    fill(byId("starting"), ...(inLobby ? this.#starting(view, open) : []));
    if (inLobby && !this.#invited) this.invite(view.id);
  }

  forgetInvitation() {
    this.#invited = false;
  }

  /** @param {string} tableId */
  invite(tableId) {
    this.#invited = true;
    showLink(byId("invitation"), "POST", `/tables/${tableId}/invitation`);
  }

  /**
   * @param {View} view
   * @param {number} arm
   * @param {boolean} maySit
   */
  #row(view, arm, maySit) {
    const seat = seatAt(view, arm);
    const partner = seat && seatAt(view, seat.partner);
    const { color } = this.#plan.arms[arm];
    return html(
      "li",
      { "data-arm": arm },
      marbleIcon(arm),
      html(
        "span",
        { class: "seat-words" },
        html("strong", {}, seat?.name ?? color),
        html(
          "small",
          { class: "hint" },
          seat ? whoPlays(view, seat) : "Empty",
          partner && ` · with ${partner.name}`,
        ),
      ),
      html(
        "span",
        { class: "row", role: "group", "aria-label": `${color} seat` },
        ...(maySit ? this.#choices(view, arm, seat) : []),
      ),
    );
  }

  /**
   * @param {View} view
   * @param {number} arm
   * @param {SeatView | undefined} seat
   */
  #choices(view, arm, seat) {
    const { you } = view;
    const inLobby = view.status === "lobby";
    const [mine, mayReassign] = [you.arms.includes(arm), you.may_reassign.includes(arm)];
    /** @type {(label: string, type: string, more?: object) => HTMLElement} */
    const command = (label, type, more) => button(label, () => this.#send({ type, arm, ...more }));
    const arranging = inLobby && you.host;
    return [
      seat?.open &&
        button("Sit here", () => this.#sit(arm, inLobby), you.arms.length ? "sit" : "sit primary"),
      arranging && seat?.open && command("Computer", "set-seat", { seat: { kind: "computer" } }),
      arranging && (!seat || !!seat.level) && command("Open it", "set-seat", { seat: { kind: "open" } }),
      !inLobby && mayReassign && !seat?.stand_in && command("Let the computer play", "hand-over"),
      mayReassign && seat?.stand_in && command(mine ? "Take it back" : "Stop the computer", "resume-seat"),
      mayReassign &&
        !seat?.open &&
        button(mine ? "Leave" : "Free the seat", () => {
          if (
            inLobby ||
            confirm(`Open ${seat?.name}'s seat for someone else? The marbles stay where they are.`)
          )
            this.#send({ type: "free-seat", arm });
        }),
      mine &&
        !inLobby &&
        button("Move to another device", () => {
          openDialog("seat-link");
          showLink(byId("seat-link-slot"), "GET", `/tables/${view.id}/seats/${arm}/link`);
        }),
    ];
  }

  /**
   * @param {number} arm
   * @param {boolean} needsName In a game under way, a seat can keep the name that it had.
   */
  async #sit(arm, needsName) {
    const [field, name] = [byId("name-field"), nameInput.value];
    if (field.hidden || (needsName && !name.trim())) {
      if (field.hidden) nameInput.value = "";
      field.hidden = false;
      nameInput.dataset.asked = "yes";
      byId("seat-problem").textContent = "Type the player's name, then choose the seat.";
      return nameInput.focus();
    }
    if (!nameInput.dataset.asked || !recall("guest", { name: "" }).name) remember("guest", { name });
    delete nameInput.dataset.asked;
    await this.#send({ type: "sit", arm, name });
  }

  /**
   * @param {View} view
   * @param {number} open
   */
  #starting(view, open) {
    if (!view.you.runs_table)
      return [view.you.arms.length > 0 && html("p", {}, "You are in. The host starts the game.")];
    const label = open ? "Start without the open seats" : "Start the game";
    return [button(label, () => this.#send({ type: "start" }), open ? "" : "primary large")];
  }
}
