/** What the mailbox takes from anyone. The variable LIMITS, as JSON, changes any of them. */

export const DAY_S = 86_400;

const LIMITS = {
  entryBytes: 1_000_000,
  logEntries: 100_000,
  logBytes: 100_000_000,
  newLogsADay: 1000,
  keepSeconds: 400 * DAY_S,
  listeners: 100,
  /** Of a card or a note. A socket's attachment holds 2,048. */
  messageBytes: 1900,
  silenceSeconds: 50,
};

/**
 * @param {{LIMITS?: string}} env
 * @returns {typeof LIMITS}
 */
export const limitsOf = (env) => ({ ...LIMITS, ...JSON.parse(env.LIMITS || "{}") });

const STATUS = { "too-large": 413, "too-many": 429, quota: 429, unreachable: 503, full: 507 };

/** @param {keyof typeof STATUS} trouble */
export const refusal = (trouble) => Response.json({ trouble }, { status: STATUS[trouble] });
