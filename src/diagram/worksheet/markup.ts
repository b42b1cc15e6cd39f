/** HTML that is safe to put in a page. Only `html` makes it, so a string can never pass for markup. */
class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export type { Markup };

type Part = string | number | Markup | readonly Part[];

function render(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (typeof part === "object") return part.map(render).join("");
  return String(part)
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template whose strings stay text, in content and in quoted attributes. */
export function html(fixed: readonly string[], ...parts: Part[]): Markup {
  return new Markup(fixed.map((text, i) => text + (i < parts.length ? render(parts[i]) : "")).join(""));
}
