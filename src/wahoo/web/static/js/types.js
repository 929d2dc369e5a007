/** The shapes that the server sends. The OpenAPI description has each field's meaning. */

/**
 * @typedef {{color: string, mark: string, start: number, door: number, base: number[], home: number[]}} ArmView
 * @typedef {object} BoardView
 * @property {number[][]} holes
 * @property {number} track
 * @property {number} reach
 * @property {boolean} round
 * @property {ArmView[]} arms
 * @property {number} center
 * @property {boolean} center_in_play
 * @property {number[]} arrows
 * @property {number[]} safe
 */

/**
 * @typedef {object} Seat
 * @property {number} arm
 * @property {string} name
 * @property {string | null} level
 * @property {number | null} partner
 * @property {boolean} open
 * @property {boolean} stand_in
 * @property {boolean} connected
 * @property {boolean} host
 */

/**
 * @typedef {object} Move
 * @property {string} move
 * @property {string} label
 * @property {number | null} die
 * @property {number[]} marbles
 * @property {number[]} route
 * @property {boolean} captures
 */

/**
 * @typedef {{arm: number | null, text: string}} Line
 * @typedef {Line & {type: string, ms: number, dice?: number[], source?: number, route?: number[]}} GameEvent
 * @typedef {"slow" | "normal" | "fast" | "instant"} Pace
 */

/**
 * @typedef {object} You
 * @property {number[]} arms
 * @property {boolean} host
 * @property {boolean} runs_table
 * @property {boolean} may_act
 * @property {boolean} may_take_back
 * @property {number[]} may_reassign
 */

/**
 * @typedef {object} View
 * @property {string} id
 * @property {number} step
 * @property {"lobby" | "roll-off" | "playing" | "won" | "over"} status
 * @property {string} title
 * @property {boolean} practice
 * @property {{pace: Pace, real_dice: boolean, coaching: boolean}} settings
 * @property {Seat[]} seats
 * @property {You} you
 * @property {string | null} paused_by
 * @property {string | null} rematch
 * @property {[number, number][][]} roll_off
 * @property {string | null} position
 * @property {number[][]} marbles
 * @property {number | null} turn
 * @property {"roll" | "move" | null} phase
 * @property {number} dice_to_roll
 * @property {number | null} roller
 * @property {number[]} rolled
 * @property {number[]} dice
 * @property {Move[]} moves
 * @property {boolean} forced
 * @property {{marbles: number[], text: string}[]} reasons
 * @property {boolean} chosen
 * @property {number} moment_ms
 * @property {number[][]} places
 * @property {GameEvent[]} events
 */

/**
 * @typedef {{type: string} & Record<string, unknown>} Command
 * @typedef {(command: Command) => Promise<void>} Send
 */

/**
 * @typedef {boolean | number | string | number[]} OptionValue
 * @typedef {object} RuleSet
 * @property {string} title
 * @property {string} preset
 * @property {string[]} changed
 * @property {Record<string, OptionValue>} options
 * @property {Record<string, string>} sentences
 * @property {string} query
 * @property {string} [summary]
 */

export {};
