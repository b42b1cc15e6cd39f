// Makes a browser of today as poor as the oldest that the app supports, going by MDN's tables.
import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { OLDEST_BROWSERS } from "../scripts/old-browsers.ts";
import type { Edit } from "./static-host.ts";

export const MDN: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Whether one of the oldest browsers has no form of a feature. */
function isNewer({ __compat: feature }: Identifier): boolean {
  return Object.entries(OLDEST_BROWSERS).some(([browser, oldest]) =>
    [feature?.support[browser as keyof typeof OLDEST_BROWSERS] ?? { version_added: "0" }]
      .flat()
      .every(({ version_added }) => !(Number(String(version_added).replace("≤", "")) <= Number(oldest))),
  );
}

export function newerIn(table: Identifier): string[] {
  return Object.keys(table).filter((name) => name !== "__compat" && isNewer(table[name]));
}

/** Globals, and members as "Owner.member". */
const NEWER_APIS = [MDN.api, MDN.javascript.builtins].flatMap((table) => [
  ...newerIn(table),
  ...Object.keys(table).flatMap((owner) =>
    newerIn(table[owner]).map((member) => `${owner}.${member.replace("_static", "")}`),
  ),
]);

const REMOVAL = `{
  const owners = { TypedArray: Object.getPrototypeOf(Int8Array), Window: globalThis, Iterator: globalThis.Iterator };
  for (const [name, member] of ${JSON.stringify(NEWER_APIS)}.map((api) => api.split(".")).reverse()) {
    const owner = member ? (owners[name] ?? globalThis[name]) : globalThis;
    for (const holder of [owner, owner?.prototype]) if (holder) Reflect.deleteProperty(holder, member ?? name);
  }
  globalThis.hadToSorted = "toSorted" in [];
}`;

/**
 * The polyfills run first in the page and in every worker, so the removal goes before them. Popovers and
 * `dvh` cannot be removed, and are given names that no browser knows.
 */
export const asInOldBrowser: Edit = (text, name) => {
  if (name.includes("polyfills-")) return REMOVAL + text;
  if (name.includes("sw.js")) return text;
  return text.replace(/(p)opover(?![\w-]*\.js)/gi, "$1opunder").replace(/1dvh/g, "1unknown");
};
