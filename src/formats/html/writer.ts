// A page that needs nothing else: the games as JSON inside a `<qiju-board>`, and then the element's script.
import type { GameRecord } from "../../game/record.ts";
import { reference, safeJson } from "../characters/escape.ts";
import { notate } from "../notate.ts";
import type { WriteResult } from "../types.ts";

export interface PageOptions {
  format: "html";
  /** The element's classic script. */
  script: string;
  title: string;
  /** Attributes of the element, such as `notation`. Without a `lang` it speaks its reader's language. */
  attributes: Readonly<Record<string, string | undefined>>;
}

const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";
const STYLE =
  ":root{color-scheme:light dark}body{max-width:max(320px,58vh + 400px);margin:12px auto;padding:0 8px}";

const asText = (text: string): string => text.replace(/[<>&"\p{Cc}]/gu, reference);

function opening({ title, attributes }: PageOptions): string {
  const listed = Object.entries(attributes).map(([name, value]) =>
    value ? ` ${name}="${asText(value)}"` : "",
  );
  return `<!doctype html>
<html${attributes.lang ? ` lang="${asText(attributes.lang)}"` : ""}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${asText(title.slice(0, 300))}</title>
<style>${STYLE}</style>
<qiju-board autofocus theme="auto"${listed.join("")}><script type="application/json">{"games":[`;
}

function written(text: string): WriteResult {
  return { bytes: new TextEncoder().encode(text), text, problems: [] };
}

/** Writes a page a game at a time, as `GameWriter` writes the other formats. */
export class PageWriter {
  private readonly options: PageOptions;
  private games = 0;

  constructor(options: PageOptions) {
    this.options = options;
  }

  /** Throws an `InputError` if the game has a malformed FEN or an illegal move. */
  write(game: GameRecord): WriteResult {
    notate(game, "iccs");
    // With no "<" in it, no text of the game can end the script element that holds it.
    const json = safeJson(game).replaceAll("<", "\\u003c");
    return written(`${this.games++ === 0 ? opening(this.options) : ","}\n${json}`);
  }

  end(): WriteResult {
    const start = this.games === 0 ? opening(this.options) : "";
    return written(`${start}\n]}</script></qiju-board>\n<script>${this.options.script}</script>\n</html>\n`);
  }
}
