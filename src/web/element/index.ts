import { h, render } from "preact";
import type { GameRecord } from "../../game/record.ts";
import artStyles from "../board/art.css?inline";
import boardStyles from "../board/board.css?inline";
import ownStyles from "./element.css?inline";
import { Frame } from "./frame.tsx";
import { lookOf } from "./look.ts";
import { readSource } from "./source.ts";

/** A server that renders a page may import this module, and has no DOM. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

let sheet: CSSStyleSheet | undefined;

/** A constructed sheet is shared by all the boards, and passes a page's policy against inline styles. */
function styles(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(artStyles + boardStyles + ownStyles);
  }
  return sheet;
}

/** `<qiju-board>`: a position, a game or a puzzle. Importing this module defines it. */
export class QijuBoard extends Base {
  static readonly observedAttributes: string[] =
    "fen moves puzzle ply orientation notation pieces board lang".split(" ");
  private readonly root = this.attachShadow({ mode: "open" });
  private readonly observer = new MutationObserver(() => this.show());
  private given: readonly GameRecord[] | undefined;
  /** What was last read, and from what. Only another source takes the reader's place in the game away. */
  private read: { from: unknown; games: readonly GameRecord[]; fault?: string } | undefined;
  private version = 0;

  /** The games that are shown. Setting them overrides the content and the attributes `fen` and `moves`. */
  get games(): readonly GameRecord[] {
    return this.given ?? this.read?.games ?? [];
  }

  set games(games: readonly GameRecord[]) {
    this.given = games;
    this.show();
  }

  connectedCallback(): void {
    // A page may have set the property before the script arrived, which hides the accessor.
    if (Object.hasOwn(this, "games")) {
      this.given = this.games;
      Reflect.deleteProperty(this, "games");
    }
    this.root.adoptedStyleSheets = [styles()];
    this.observer.observe(this, { childList: true, characterData: true, subtree: true });
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", () => this.show());
    this.show();
  }

  disconnectedCallback(): void {
    this.observer.disconnect();
    render(null, this.root);
  }

  attributeChangedCallback(): void {
    // Several attributes are often set together, and only their outcome need make sense.
    queueMicrotask(() => this.show());
  }

  private show(): void {
    // While the page is being parsed, the content may be there only in part.
    if (!this.isConnected || (document.readyState === "loading" && !this.nextSibling)) return;
    const attribute = (name: string): string | undefined => this.getAttribute(name) ?? undefined;
    const source = { fen: attribute("fen"), text: attribute("moves") ?? textOf(this) };
    const from = this.given ?? JSON.stringify(source);
    if (!this.read || this.read.from !== from) {
      this.read = { from, ...(this.given ? { games: this.given } : readSource(source.text, source.fen)) };
      this.version++;
    }
    const [puzzle, ply, orientation] = ["puzzle", "ply", "orientation"].map(attribute);
    const frame = h(Frame, {
      key: [this.version, puzzle, ply, orientation].map(String).join(),
      games: this.read.games,
      fault: this.read.fault,
      look: lookOf(this),
      puzzle: puzzle !== undefined,
      ply: ply === "last" ? Infinity : Number(ply),
      orientation: orientation === "red" || orientation === "black" ? orientation : undefined,
      autofocus: this.hasAttribute("autofocus"),
      onSolved: (game) => this.dispatchEvent(new CustomEvent("solved", { bubbles: true, detail: { game } })),
    });
    render(frame, this.root);
  }
}

/** Blog editors turn line ends into `<br>` and `<p>`, which must still part the words. */
function textOf(node: Node): string {
  return node instanceof Text ? node.data : `\n${[...node.childNodes].map(textOf).join("")}`;
}

declare global {
  interface HTMLElementTagNameMap {
    "qiju-board": QijuBoard;
  }
}

if (globalThis.customElements && !customElements.get("qiju-board"))
  customElements.define("qiju-board", QijuBoard);
