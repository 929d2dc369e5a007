/** Buttons that hold no listener. What each does is found by its id or its data, with `on`. */
import { html } from "../common/dom.js";

/** @import {Attributes, Child} from "../common/dom.js" */

/** @type {(label: Child | Child[], attributes: Attributes, look?: string) => HTMLElement} */
export const button = (label, attributes, look = "") =>
  html("button", { type: "button", class: `button ${look}`, ...attributes }, ...[label].flat());

/** @type {(type: string, details?: object) => Attributes} Makes a button send a command. */
export const sends = (type, details) => ({ "data-command": JSON.stringify({ type, ...details }) });

/** @type {(dialog: string) => Attributes} */
export const opens = (dialog) => ({ "data-opens": dialog });
