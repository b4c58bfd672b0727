import type { Format, FoundingOptions, PictureOptions, TownOptions } from "#options";

export type { Format, FoundingOptions, PictureOptions, TownOptions };

/** The content of a file. */
export type Content = Uint8Array | ArrayBuffer;
/** A city as `harbour city` saves it. */
export type Save = string | Content;

export interface RenderOptions extends PictureOptions {
  /** [default: svg] */
  format?: Format | undefined;
  /** A saved city, in place of a seed. */
  city?: Save | undefined;
  /** A .ttf or .otf for the titles. */
  font?: Content | undefined;
  /** It is told of each option that is valid, and yet doesn't show. [default: console.warn] */
  onNote?: ((note: string) => void) | undefined;
}

export interface InspectOptions extends TownOptions {
  /** A saved city, in place of a seed. */
  city?: Save | undefined;
}

export interface Summary {
  format: "harbour-summary";
  version: number;
  edition: number;
  seed: string;
  name: string;
  theme: string;
  description: string;
  /** The home town's, spelt as the options take them. */
  traits: Record<string, string>;
  residents: number;
  counts: Record<string, number>;
  boards: { x: number; y: number; name: string; description: string }[];
  objects: { id: string; kind: string; name: string }[];
}

export interface TownObject {
  id: string;
  kind: string;
  /** Two corners, in cells. */
  footprint: [number, number, number, number];
  base: number;
  facing: [number, number];
  /** Its colour with `style: "mask"`. */
  mask: string;
  floors?: number;
  roof?: string;
  door?: [number, number];
  /** These three are for a building that grew in a city. */
  level?: number;
  abandoned?: boolean;
  blocked?: boolean;
  dossier: { name: string } & Record<string, string | number>;
}

type Zone = "residential" | "commercial" | "industrial";

export type CityStatus = Record<"tick" | "money" | "taxes" | "upkeep" | "population" | "jobs", number> &
  Record<"buildings" | "abandoned" | "blocked" | "cars" | "plots" | "cut_off", number> & {
    demand: Record<Zone, number>;
    tiers: Record<Zone, [number, number, number]>;
  };

/** What `harbour render` writes, byte for byte. A bad option rejects with the command line's message. */
export function render(options?: RenderOptions & { format?: "svg" | undefined }): Promise<string>;
export function render(options: RenderOptions & { format: Exclude<Format, "svg"> }): Promise<Uint8Array<ArrayBuffer>>;
export function render(options: RenderOptions): Promise<string | Uint8Array<ArrayBuffer>>;

/** What `harbour inspect --json` prints: for an `id` or a kind that object, and else the town's summary. */
export function inspect(options: InspectOptions & { id: string }): Promise<TownObject>;
export function inspect(options?: InspectOptions): Promise<Summary>;

/** The save that `harbour city new` writes. */
export function newCity(options?: FoundingOptions & { fromDistrict?: boolean; flat?: boolean }): Promise<string>;

/** The save after all of a plan's orders, which are one to a line, such as `road 4,7 12,7`. */
export function buildCity(save: Save, plan: string): Promise<string>;

/** The save after so many days. With `auto`, the built-in planner spends the money. */
export function runCity(save: Save, options: { ticks: number; auto?: boolean }): Promise<string>;

/** What `harbour city status --json` prints. */
export function cityStatus(save: Save): Promise<CityStatus>;
