/** Who sits where: the lobby before the game, and the same list in a dialog once it has started. */
import { button, byId, fill, html, pageData } from "../../common/dom.js";
import { ignoreDoubleTaps } from "../../common/double-taps.js";
import { recall, remember } from "../../common/memory.js";
import { portrait } from "../../common/portrait.js";
import { showLink } from "../invite/invitation.js";
import { ask } from "../question.js";
import { namesOf, seatAt, whoPlays } from "../words.js";
import { sameSitters } from "./moving-seats.js";

/** @import {MovingSeats} from "./moving-seats.js" */
/** @import {Page} from "./people.js" */
/** @import {SeatView, View} from "../../types.js" */

const nameInput = byId("guest-name", HTMLInputElement);
nameInput.value = recall("guest", { name: "" }).name;

/** @type {{name: string, level: string}[]} */
const computers = pageData().computers;

/** @param {View} view */
const freeComputer = ({ seats }) => ({
  kind: "computer",
  ...computers.find(({ name }) => seats.every((seat) => seat.name.toLowerCase() !== name.toLowerCase())),
});

export class Seating {
  /** @type {View} The list is not redrawn while it would look the same, so its buttons look here. */
  #view = /** @type {any} */ (null);
  #page;
  #send;
  #plan;
  #moving;
  #invitedOn = 0;
  /** @type {number | null} The seat whose rarer choices are shown. */
  #unfolded = null;

  /**
   * @param {Page} page
   * @param {MovingSeats} moving
   */
  constructor(page, moving) {
    this.#page = page;
    this.#send = page.send;
    this.#plan = page.plan;
    this.#moving = moving;
    ignoreDoubleTaps(byId("seating"));
    nameInput.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      const seats = [...byId("seats").querySelectorAll("button")].filter((choice) => choice.matches(".sit"));
      if (seats.length === 1) seats[0].click();
      else seats[0]?.focus();
    });
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    const maySit = !this.#page.television;
    const inLobby = view.status === "lobby";
    const home = byId(inLobby ? "lobby" : "people-slot");
    if (!home.contains(byId("seating"))) home.append(byId("seating"));
    byId("table").classList.toggle("in-lobby", inLobby);
    byId("lobby").hidden = byId("seating-title").hidden = !inLobby;

    const open = view.seats.filter((seat) => seat.open).length;
    const seated = view.you.arms.length > 0;
    byId("seating-title").textContent = !open
      ? "Every seat is taken"
      : seated || !maySit
        ? "Waiting for players"
        : "Take a seat";
    byId("name-field").hidden = !open || !maySit || (seated && !nameInput.dataset.asked);
    const arms =
      inLobby && view.you.runs_table ? [...this.#plan.arms.keys()] : view.seats.map((seat) => seat.arm);
    fill(byId("seats"), ...arms.map((arm) => this.#row(view, arm, maySit)));
    const takeOver = () => this.#moving.takeHosting(this.#view);
    fill(
      byId("starting"),
      ...(inLobby ? this.#starting(view, open) : []),
      maySit && view.you.may_take_hosting && button("Take over as host", takeOver),
    );
    // The server may have come back at another address.
    if (inLobby && this.#invitedOn !== this.#page.connection.welcomes) this.invite();
  }

  invite() {
    this.#invitedOn = this.#page.connection.welcomes;
    showLink(byId("invitation"), "POST", `/tables/${this.#page.id}/invitation`);
  }

  /**
   * @param {View} view
   * @param {number} arm
   * @param {boolean} maySit
   */
  #row(view, arm, maySit) {
    const seat = seatAt(view, arm);
    const partners = seat?.partners.filter((partner) => seatAt(view, partner)) ?? [];
    const { color } = this.#plan.arms[arm];
    return html(
      "li",
      { "data-arm": arm },
      portrait(arm, seat),
      html(
        "span",
        { class: "seat-words" },
        html("strong", {}, seat?.name ?? color),
        html(
          "small",
          { class: "hint" },
          seat ? whoPlays(view, seat) : "Empty",
          partners.length > 0 && ` · with ${namesOf(view, partners)}`,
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
    const arranging = inLobby && you.runs_table;
    const isAnothers = !!seat && seat.device !== null && !mine;
    const isPlayer = you.host || you.arms.length > 0;
    const thisIsMe =
      isAnothers &&
      !you.asked?.arms.includes(arm) &&
      button("This is me", () => this.#moving.askFor(this.#view, [arm]));
    const isSeated = you.arms.length > 0;
    const usual = [
      seat?.open && !isSeated && button("Sit here", () => this.#sit(arm, inLobby), "sit primary"),
      !isPlayer && thisIsMe,
      mayReassign && seat?.stand_in && command(mine ? "Take it back" : "Stop the computer", "resume-seat"),
    ];
    const rare = [
      seat?.open && isSeated && button("Seat someone here", () => this.#sit(arm, inLobby), "sit"),
      arranging && seat?.open && command("Seat a computer", "set-seat", { seat: freeComputer(view) }),
      arranging &&
        (!seat || !!seat.level) &&
        command("Save it for a guest", "set-seat", { seat: { kind: "open" } }),
      !inLobby && mayReassign && !seat?.stand_in && command("Let the computer play", "hand-over"),
      mine &&
        !inLobby &&
        byId("seat-link") &&
        button("Move to another device", () => this.#moving.showPrivateLink(this.#view, arm)),
      ((mayReassign && !seat?.open) || (inLobby && mine)) &&
        button(mine ? "Leave the seat" : "Free the seat", () => this.#free(arm)),
      you.host && isAnothers && seat.connected && button("Make host", () => this.#makeHost(arm)),
      isPlayer && !seat?.connected && thisIsMe,
    ].filter(Boolean);
    const isUnfolded = arm === this.#unfolded;
    const fold = button(
      "Options",
      () => {
        this.#unfolded = isUnfolded ? null : arm;
        this.show(this.#view);
      },
      "quiet opens",
    );
    fold.setAttribute("aria-expanded", `${isUnfolded}`);
    if (!rare.length) return usual;
    return [...usual, fold, isUnfolded && html("span", { class: "row rare" }, ...rare)];
  }

  /** @param {number} arm */
  #free(arm) {
    const view = this.#view;
    const free = () => this.#moving.act(view, { type: "free-seat", arm });
    if (view.status === "lobby") return void free();
    ask({
      title: `Free ${seatAt(view, arm)?.name}'s seat?`,
      words: ["Anyone with the link can then take it. The marbles stay where they are."],
      yes: ["Yes, free it", () => this.#moving.act(this.#view, { type: "free-seat", arm })],
      holds: sameSitters(view, [arm]),
    });
  }

  /** @param {number} arm */
  #makeHost(arm) {
    ask({
      title: `Make ${seatAt(this.#view, arm)?.name} the host?`,
      words: ["The host chooses the settings, calls the rematch, and can delete the game."],
      yes: ["Yes, make them host", () => this.#moving.act(this.#view, { type: "make-host", arm })],
      holds: sameSitters(this.#view, [arm]),
    });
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
      return [
        view.you.arms.length > 0 && html("p", { class: "seated" }, "You are in! The host starts the game."),
      ];
    const label = open ? "Start with whoever is here" : "Start the game";
    return [button(label, () => this.#send({ type: "start" }), open ? "" : "primary large")];
  }
}
