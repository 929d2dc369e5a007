/** The shapes that the coach's routes send. The OpenAPI description has each field's meaning. */

/** @import {GameEvent, Move} from "../types.js" */

/**
 * @typedef {{position: string, move: string, reason: string, chances: Record<string, number>}} Hint
 * @typedef {{arms: number[], chance: number}} SideChance
 * @typedef {{arm: number, hole: number, by: number[]}} Danger
 * @typedef {{sides: SideChance[], danger: Danger[], waking: boolean}} Outlook
 * @typedef {{name: string, arm: number, faces: number[], expected: number}} PlayerDice
 * @typedef {{players: PlayerDice[], unusual: boolean, sentence: string}} DicePanel
 */

/**
 * @typedef {{marbles: number[][], turn: number | null, rolled: number[], dice: number[], moves: Move[],
 *   events: GameEvent[]}} Frame
 * @typedef {{steps: number, first: number, frames: Frame[]}} ReplayPage
 */

/**
 * @typedef {{move: string, label: string, chance: number}} Option
 * @typedef {{step: number, cost: number, played: Option, better: Option, reason: string}} CostlyMove
 * @typedef {"start" | "luck" | "own_moves" | "other_moves" | "drift" | "result"} Part
 * @typedef {Record<Part, number> & {name: string, arm: number, sentence: string, costliest: CostlyMove[]}} Player
 * @typedef {{step: number, roller: number, text: string, side: string, before: number, after: number}} TurningPoint
 * @typedef {{name: string, arms: number[], chances: number[]}} Side
 * @typedef {{finished: boolean, steps: number, verdict: string, players: Player[], turning_points: TurningPoint[],
 *   sides: Side[]}} Review
 */

/**
 * @typedef {{name: string, level: string | null, games: number, wins: number, captures: number, streak: number,
 *   best_streak: number, luck: number | null}} Standing
 * @typedef {{name: string, games: number, standings: Standing[]}} Group
 * @typedef {{groups: Group[], games: number, done: number, waking: boolean, without_luck: string | null}} Scoreboard
 */

export {};
