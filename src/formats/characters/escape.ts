// No game format has an escape of its own for its delimiters, and GBK lacks most of Unicode. Such
// characters are written as numeric references (`&#125;`), which other programs show as harmless text.

const REFERENCE = /&#(\d{1,7});/g;
/** What is never written as it is: the start of a reference, controls, lone surrogates and the BOM. */
const UNSAFE = /&(?=#\d)|[^\P{Cc}\n\t]|[\p{Cs}\ufeff\ufffd]/gu;

export function reference(character: string): string {
  return `&#${character.codePointAt(0)};`;
}

/** Replaces what `special`, a global pattern for single characters, matches, and all that is unsafe. */
export function escapeText(text: string, special?: RegExp): string {
  const safe = text.replace(UNSAFE, reference);
  return special ? safe.replace(special, reference) : safe;
}

export function unescapeText(text: string): string {
  if (!text.includes("&#")) return text;
  return text.replace(REFERENCE, (whole, code: string) =>
    Number(code) <= 0x10ffff ? String.fromCodePoint(Number(code)) : whole,
  );
}

/** `JSON.stringify`, which also escapes the controls from DEL on, since terminals obey them. */
export function safeJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\x7f-\x9f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
}
