import type { Language as Locale } from "../../base/languages.ts";
import type { Catalogue } from "./catalogue.ts";

export { LANGUAGES as LOCALES } from "../../base/languages.ts";
export type { Locale };

/** Each is a folder here, fetched only when it is used. Its name is for someone who may know no other. */
export const LANGUAGES: Record<Locale, { name: string; load(): Promise<Catalogue> }> = {
  en: { name: "English", load: () => import("./en/index.ts") },
  "zh-Hans": { name: "简体中文", load: () => import("./zh-Hans/index.ts") },
  "zh-Hant": { name: "繁體中文", load: () => import("./zh-Hant/index.ts") },
  vi: { name: "Tiếng Việt", load: () => import("./vi/index.ts") },
};
