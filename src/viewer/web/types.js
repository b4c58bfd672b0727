// The shapes that the modules share, most of which come from Rust. Nothing here runs.

/** @typedef {[number, number]} Point */
/** @typedef {[number, number, number]} Point3 In global cells, with the height last. */
/** @typedef {Record<string, string>} Fields */

/**
 * @typedef {object} Window What is in the middle of a picture, and how large.
 * @property {Point} at The point at sea level, in global cells.
 * @property {number} px The width of a cell, in pixels.
 */

/** @typedef {Window & { az: number, size: Point }} Camera */

/**
 * @typedef {object} View All that a link holds.
 * @property {string} seed
 * @property {string} game The id of the city that is being played, or nothing.
 * @property {string} theme
 * @property {number} az
 * @property {number} minute
 * @property {Point} at
 * @property {number} px
 * @property {string} alone `1` for the district alone, `X,Y` for that board alone, or nothing.
 * @property {boolean} blank
 * @property {string[]} overlays
 * @property {string} selected The id of the object whose dossier is open, or nothing.
 * @property {Fields} options The other options that are given.
 */

/**
 * @typedef {object} Place The district.
 * @property {string} name
 * @property {string} description
 * @property {string} theme
 * @property {Fields} traits
 * @property {[Point, Point]} boards
 * @property {Window} window
 */

/**
 * @typedef {object} Drawing
 * @property {Window} window
 * @property {Point} size
 * @property {string} svg
 * @property {string | null} [roads] In a city: the same picture, white where a car would be seen.
 */

/**
 * @typedef {object} Picture A drawing, ready to be painted.
 * @property {Window} window
 * @property {Point} size
 * @property {HTMLImageElement} image
 * @property {HTMLImageElement} [roads]
 * @property {number} elements
 */

/**
 * @typedef {object} Chart The ground from above, row by row.
 * @property {Point} origin
 * @property {Point} size
 * @property {number[]} colours
 * @property {number[]} heights
 * @property {{ area: [number, number, number, number], top: number, colour: number }[]} buildings
 * @property {Record<string, Point[]>} lacking The cells that have one utility, under the name of the other.
 */

/**
 * @typedef {object} Thing
 * @property {string} id
 * @property {string} kind
 * @property {string} mask
 * @property {number[]} footprint
 * @property {Point3} top
 * @property {string} [want] In a city: why it doesn't grow.
 * @property {Record<string, string | number>} dossier
 */

/**
 * @typedef {object} Source Where pictures and facts come from: harbour, or what it packed into the page.
 * @property {number[]} [azimuths] The only ones that it has, if it can't draw.
 * @property {number[]} [minutes] Likewise.
 * @property {(fields: Fields) => Promise<Reading>} read
 * @property {(view: View) => View} nearest The view most like this one that it can show.
 * @property {(view: View, size: Point, framing?: Fields) => Promise<Place>} place
 * @property {(view: View, size: Point, signal: AbortSignal) => Promise<Picture[]>} pictures From the bottom up.
 * @property {(view: View, size: Point) => Promise<string>} sky
 * @property {(view: View, boards: [Point, Point]) => Promise<Chart>} chart
 * @property {(view: View, size: Point, point: Point) => Promise<Thing | null>} thingAt
 * @property {(view: View, size: Point, id: string) => Promise<Thing | null>} thingNamed
 */

/** @typedef {{ fields: Fields, faults: string[] }} Reading What can be followed of a link, and what can't. */
/** @typedef {Drawing & { layer: string, az: number, minute: number | null }} Sheet Its `svg` is deflated. */
/** @typedef {{ place: Place, chart: Chart, objects: string, sheets: Sheet[] }} Pack */

/**
 * @typedef {object} Boot What Rust writes into the page.
 * @property {Fields} start
 * @property {string[]} options The fields of a link that are options of a recipe.
 * @property {string[]} themes
 * @property {Record<string, number>} times
 * @property {{ town: Control[], export: Control[] }} controls
 * @property {Tool[]} tools
 * @property {Record<string, [string, string][]>} key For each overlay: what is meant by which colour.
 * @property {number} largestSave In MiB.
 * @property {Pack} [pack] Only in the single file.
 * @property {{ wasm: string, decoder: string, worker: string }} [engine] Only in the static page.
 * @property {string | null} [game] The id of the server's city.
 * @property {string} [restart] The command that starts the server again.
 */

/**
 * @typedef {object} Control An option's row in the table of options.
 * @property {string} name
 * @property {string} help
 * @property {string[]} keywords
 * @property {boolean} isOpen Whether it also takes what is no keyword.
 * @property {string} usual
 * @property {boolean} isFounded Whether a city was given it once and for all.
 */

/**
 * @typedef {object} Job A request to a worker.
 * @property {string} route
 * @property {Fields} fields
 * @property {{ game: string, save?: string | Uint8Array }} [open] What it answers about from now on.
 */

/** @typedef {{ status: number, mediaType: string, fileName?: string, body: Uint8Array<ArrayBuffer> | string }} Outcome */
/** @typedef {{ id: string, name: string, save: string, owner: string, when: number }} Kept A city in the storage. */

/** @typedef {{ name: string, cost: number, summary: string, radius: number | null, clears: boolean }} Tool */
/** @typedef {{ cells: Point[], cost: number, refusal?: string, obstacle?: Point, warning?: string }} Quote */
/** @typedef {{ svg: string, headings: number, liveries: number, side: number, px: number }} CarSheet */

/**
 * @typedef {object} Report How the game stands.
 * @property {Record<"tick" | "money" | "taxes" | "upkeep" | "population" | "jobs" | "blocked", number> & Demand} status
 * @property {number | null} speed Null until a page has set it.
 * @property {number} rate In ticks a second.
 * @property {number} phase How much of the next tick has passed.
 * @property {string} revision It changes when the city looks different.
 * @property {boolean} undoable
 * @property {string | null} trouble Why the city can't be saved.
 * @property {string | null} advice
 * @property {{ number: number, path: Point3[] }[]} cars Each one's place now, and at the next few ticks.
 */

/** @typedef {{ demand: Record<string, number> }} Demand */

export {};
