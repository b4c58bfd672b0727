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
 * @property {string} theme
 * @property {number} az
 * @property {number} minute
 * @property {Point} at
 * @property {number} px
 * @property {boolean} alone
 * @property {boolean} blank
 * @property {string[]} overlays
 * @property {string} selected The id of the object whose dossier is open, or nothing.
 * @property {Fields} options Picture options that have no control here, and are only passed on.
 */

/**
 * @typedef {object} Place The district.
 * @property {string} name
 * @property {string} description
 * @property {string} theme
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
 * @property {{ area: [number, number, number, number], colour: number }[]} buildings
 */

/**
 * @typedef {object} Thing
 * @property {string} id
 * @property {string} kind
 * @property {string} mask
 * @property {Point3} top
 * @property {Record<string, string | number>} dossier
 */

/**
 * @typedef {object} Source Where pictures and facts come from: the server, or the page itself.
 * @property {number[]} [azimuths] The only ones that it has, if it can't draw.
 * @property {number[]} [minutes] Likewise.
 * @property {(view: View) => View} nearest The view most like this one that it can show.
 * @property {(view: View, size: Point, framing?: Fields) => Promise<Place>} place
 * @property {(view: View, size: Point, signal: AbortSignal) => Promise<Picture[]>} pictures From the bottom up.
 * @property {(view: View, size: Point) => Promise<string>} sky
 * @property {(view: View, boards: [Point, Point]) => Promise<Chart>} chart
 * @property {(view: View, size: Point, point: Point) => Promise<Thing | null>} thingAt
 * @property {(view: View, size: Point, id: string) => Promise<Thing | null>} thingNamed
 */

/** @typedef {Drawing & { layer: string, az: number, minute: number | null }} Sheet Its `svg` is deflated. */
/** @typedef {{ place: Place, chart: Chart, objects: string, sheets: Sheet[] }} Pack */

/**
 * @typedef {object} Boot What Rust writes into the page.
 * @property {Fields} start
 * @property {string[]} options The fields of a link that are options of a recipe.
 * @property {string[]} themes
 * @property {Record<string, number>} times
 * @property {Pack} [pack] Only in the single file.
 * @property {Tool[]} [tools] Only when a city is being played.
 */

/** @typedef {{ name: string, cost: number, summary: string, radius: number | null }} Tool */
/** @typedef {{ cells: Point[], cost: number, refusal?: string }} Quote */
/** @typedef {{ svg: string, headings: number, liveries: number, side: number, px: number }} CarSheet */

/**
 * @typedef {object} Report How the game stands.
 * @property {Record<"tick" | "money" | "taxes" | "upkeep" | "population" | "jobs", number> & Demand} status
 * @property {number | null} speed Null until a page has set it.
 * @property {number} rate In ticks a second.
 * @property {number} phase How much of the next tick has passed.
 * @property {number} revision It goes up when the city looks different.
 * @property {boolean} undoable
 * @property {string | null} trouble Why the city can't be saved.
 * @property {{ number: number, path: Point3[] }[]} cars Each one's place now, and at the next few ticks.
 */

/** @typedef {{ demand: Record<string, number> }} Demand */

export {};
