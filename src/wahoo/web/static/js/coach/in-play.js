/** The coach at the table. */

export class Coach {
  /** @param {object} _table `{id, board, picker, television, redraw}` */
  // biome-ignore lint/complexity/noUselessConstructor: to be filled
  constructor(_table) {}

  /** @param {import("../types.js").View} _view */
  show(_view) {}

  rest() {}

  /**
   * @param {import("../types.js").View} _view
   * @returns {HTMLElement[]}
   */
  tools(_view) {
    return [];
  }
}
