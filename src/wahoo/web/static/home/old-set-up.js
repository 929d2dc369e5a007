/** Before there were families, a browser kept its last set-up and its name itself. They move over once. */
import { recall, remember } from "../common/memory.js";
import { call, Refusal } from "../common/transport.js";

/** @import {FamilyView, RulesSpec, SetUp} from "../types.js" */

const KINDS = ["person", "open", "empty"];

/** @returns {Promise<boolean>} Whether the family has a set-up that it did not have. */
export async function carryOver() {
  /** @type {{rules?: RulesSpec, seats?: {who: string, name: string}[], settings?: SetUp}} */
  const { rules, seats = [], settings } = recall("set-up", {});
  const name =
    seats.find((seat) => seat.who === "person" && seat.name)?.name ?? recall("guest", { name: "" }).name;
  if (!rules && !name) return false;
  /** @type {FamilyView} */
  const family = await call("GET", "/family");
  /** @type {(path: string, body: object) => Promise<unknown>} What can never be taken is not tried again. */
  const send = (path, body) =>
    call("POST", path, body).catch((error) => {
      if (!(error instanceof Refusal && ["invalid", "not-now"].includes(error.code))) throw error;
    });
  if (!family.shared && name && !family.people.find(({ id }) => id === family.me)?.name)
    await send("/family/me", { name });
  const moves = !family.shared && rules && !family.set_up;
  if (moves) {
    const plans = seats.map(({ who, name = "" }) =>
      KINDS.includes(who)
        ? { kind: who, name: who === "person" ? name : "" }
        : { kind: "computer", level: who },
    );
    if (rules.options) await send("/family/rules", { options: rules.options, title: rules.title ?? "" });
    await send("/family/set-up", { ...settings, seats: plans });
  }
  for (const key of ["set-up", "guest"]) remember(key, {});
  return !!moves;
}
