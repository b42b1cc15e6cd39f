import type { PieceSet } from "../../diagram/piece-art.ts";
import type { Notation } from "../../notation/move-name.ts";
import type { Catalogue } from "./catalogue.ts";

interface Language {
  /** In the language itself, since it is read by someone who may know no other. */
  readonly name: string;
  /** How its speakers write moves. */
  readonly notation: Notation;
  /** The pieces of someone who has not chosen any. */
  readonly pieces: PieceSet;
  load(): Promise<Catalogue>;
}

/** The languages of the app, by their tags. Each is a folder here, and is fetched only when it is used. */
export const LANGUAGES = {
  en: { name: "English", notation: "wxf", pieces: "traditional", load: () => import("./en/index.ts") },
  "zh-Hans": {
    name: "简体中文",
    notation: "chinese",
    pieces: "simplified",
    load: () => import("./zh-Hans/index.ts"),
  },
  "zh-Hant": {
    name: "繁體中文",
    notation: "traditional",
    pieces: "traditional",
    load: () => import("./zh-Hant/index.ts"),
  },
  vi: {
    name: "Tiếng Việt",
    notation: "vietnamese",
    pieces: "traditional",
    load: () => import("./vi/index.ts"),
  },
} satisfies Record<string, Language>;

export type Locale = keyof typeof LANGUAGES;

export const LOCALES = Object.keys(LANGUAGES) as Locale[];
