/** The shapes that the server sends. docs/programmers/http-api.md says what each key means. */

/**
 * @typedef {"dice" | "cards"} GameName
 * @typedef {"bot" | "screen" | "table" | "friend"} Mode
 * @typedef {Record<string, any>} Rules
 * @typedef {(string | null)[]} Tokens
 *
 * @typedef {object} GameEvent
 * @property {"roll" | "stop" | "go" | "undo" | "deal" | "play" | "rider" | "resign"} type
 * @property {number[]} [faces]
 * @property {number} [card]
 * @property {boolean} [blind]
 *
 * @typedef {{seat: number | null, scores: number[], mover: number | null, legal: string[]}} View
 * @typedef {{seq: number, seat: number | null, event: GameEvent | null, view: any}} Entry
 */

/**
 * @typedef {object} Turn
 * @property {number} number
 * @property {number} seat
 * @property {number[]} sums
 * @property {number[]} last_roll
 * @property {number | null} points
 * @property {number} score
 * @property {boolean} bust
 *
 * @typedef {object} DiceFacts
 * @property {number} scrap
 * @property {number | null} to_beat
 * @property {boolean} playoff
 * @property {boolean} stopping_wins
 * @property {Turn | null} turn
 *
 * @typedef {View & DiceFacts} DiceView
 */

/**
 * @typedef {{need: number, doubled: boolean, pays: number, miss_points: number}} Stakes
 * @typedef {{low: Stakes, high: Stakes}} StakesRange
 * @typedef {{kind: "hit" | "miss" | "bust" | "exact" | "steal", seat: number, points: number}} Ending
 * @typedef {{total: number, doubled: boolean, ending: Ending | null}} PlayOffer
 *
 * @typedef {object} CardFacts
 * @property {"play" | "rider" | "roll" | "steal" | "deal"} phase
 * @property {number[]} ranks
 * @property {number[]} hand
 * @property {number[]} held
 * @property {number} deck
 * @property {number[]} table
 * @property {(number | null)[]} laid_by
 * @property {number} total
 * @property {boolean} doubled
 * @property {number | null} roller
 * @property {{card: number, blind: boolean, seat: number} | null} rider
 * @property {Stakes | null} stakes
 * @property {{need: number, takes: number} | null} steal
 * @property {Ending | null} ending
 * @property {number[]} possible
 * @property {StakesRange | null} go
 * @property {Record<string, PlayOffer | Stakes | StakesRange>} offers
 *
 * @typedef {View & CardFacts} CardView
 */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {number} seq
 * @property {GameName} game
 * @property {Mode} mode
 * @property {string[]} players
 * @property {string[]} names
 * @property {number | null} seat
 * @property {number[]} scores
 * @property {number | null} mover
 * @property {boolean} over
 * @property {number | null} winner
 * @property {"target" | "draw" | "resigned" | null} reason
 * @property {boolean} waiting
 * @property {boolean[]} absent
 * @property {string | null} rematch
 * @property {boolean[]} people
 * @property {string | null} fingerprint
 * @property {number} created
 * @property {number} updated
 * @property {Rules} rules
 *
 * @typedef {object} RoomDetails
 * @property {number[]} head_start
 * @property {boolean} can_undo
 * @property {number[]} tally
 * @property {number} draws
 * @property {boolean[]} connected
 * @property {boolean[]} hints
 * @property {boolean} hints_allowed
 * @property {number | null} hints_asked_by
 * @property {{done: number, total: number, ahead: number} | null} solving
 * @property {string | null} trouble
 * @property {any} view
 * @property {Turn[]} sheet
 * @property {Entry[]} log
 *
 * @typedef {Summary & RoomDetails} Room
 */

/**
 * @typedef {object} RuleOption
 * @property {string} name
 * @property {number | string | boolean} default
 * @property {string} meaning
 * @property {number} [min]
 * @property {number} [max]
 * @property {(string | boolean)[]} [choices]
 *
 * @typedef {{sections: {name: string, heading: string, points: string[]}[], rulings: string[], pieces: any}} Guide
 * @typedef {object} CatalogGame
 * @property {GameName} name
 * @property {RuleOption[]} options
 * @property {Guide} guide
 * @property {{name: string, title: string, rules: Rules}[]} presets
 * @property {string[]} bots
 */

export {};
