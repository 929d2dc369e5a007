/** What stays the same for as long as the page is open. */
import { pageData } from "../common/dom.js";

/**
 * @type {{id: string, board: import("../types.js").BoardView, television: boolean, can: string[],
 *   aboutTheCenter: string, computers: {name: string, level: string}[]}}
 */
export const page = pageData();

/** The table's place in the API. */
export const TABLE = `/tables/${page.id}`;
