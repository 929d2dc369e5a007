/** What this device remembers about each of the tables that it has lately been at. */

import { recall, remember } from "../../common/memory.js";

const MOST_TABLES = 100;

/** @type {(key: string) => [string, any][]} */
function entries(key) {
  const { tables } = recall(key, { tables: [] });
  return Array.isArray(tables) ? tables.filter(Array.isArray) : [];
}

/** @type {(key: string, tableId: string) => any} */
export const recallForTable = (key, tableId) => entries(key).find(([id]) => id === tableId)?.[1];

/** @type {(key: string, tableId: string, value: unknown) => void} */
export function rememberForTable(key, tableId, value) {
  const others = entries(key).filter(([id]) => id !== tableId);
  remember(key, { tables: [[tableId, value], ...others].slice(0, MOST_TABLES) });
}
