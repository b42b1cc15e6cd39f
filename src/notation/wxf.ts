// WXF: the Chinese system in ASCII, with the spellings of programs, clubs and the federation itself.
import { ADVISOR, CANNON, CHARIOT, ELEPHANT, GENERAL, HORSE, PAWN } from "../rules/codes.ts";
import {
  ADVANCE,
  type Dialect,
  FRONT,
  INNER_FRONT,
  INNER_REAR,
  MIDDLE,
  REAR,
  RETREAT,
  type RelativeName,
  SIDEWAYS,
  UNSAID,
} from "./move-name.ts";

const KINDS: Record<string, number> = {
  k: GENERAL,
  g: GENERAL,
  a: ADVISOR,
  e: ELEPHANT,
  b: ELEPHANT,
  h: HORSE,
  n: HORSE,
  r: CHARIOT,
  c: CANNON,
  p: PAWN,
  s: PAWN,
};

const PIECE = "(?<piece>[kgaebhnrcps])";
const STEP = "(?<action>[-+.=])(?<amount>[1-9])";

/** In order of precedence: `rC+1` is the rear cannon, and `Rc+1` a third chariot. */
const FORMS = [
  `${PIECE}(?<file>[1-9])${STEP}`,
  `(?!R[a-e]|B[a-e])(?<place>[frbmFRB])(?<piece>[KGAEBHNRCPSkgaebhnrcps])${STEP}`,
  `${PIECE}(?<inner>[-+])${STEP}`,
  `${PIECE}(?:(?<ordinal>[a-e])|(?<place>[.=frm]))${STEP}`,
  `(?:(?<place>[-+.=])|(?<ordinal>[1-5]))(?:${PIECE}|(?<file>[1-9]))${STEP}`,
  // A sideways move without its sign.
  "(?<piece>[kgrcps])(?<file>[1-9])(?<amount>[1-9])",
  "(?<place>[-+f])(?<piece>[rcps])(?<amount>[1-9])",
].map((source, i) => new RegExp(`^${source}$`, i === 1 ? "" : "i"));

/** The federation's pawns: `3+`, `33` and `3-` on one of two tandem files; `++` and `--` of four or five. */
const FEDERATION_PAWN =
  /^(?=\+\+|--|\d[-+]|(\d)\1)(?:(?<file>[1-9])|[-+])(?<place>[-+\d])(?<action>[-+.=])(?<amount>[1-9])$/;

function placeOf({ place, ordinal, inner }: Record<string, string | undefined>, kind: number): number {
  if (ordinal) return Number(ordinal) || "abcde".indexOf(ordinal.toLowerCase()) + 1;
  if (inner && kind === PAWN) return inner === "+" ? INNER_FRONT : INNER_REAR;
  const sign = (inner ?? place)?.toLowerCase();
  return !sign ? UNSAID : "+f".includes(sign) ? FRONT : "-rb".includes(sign) ? REAR : MIDDLE;
}

function partsOf(text: string, dialect: Dialect): Record<string, string | undefined> | undefined {
  const pawn = FEDERATION_PAWN.exec(text)?.groups;
  if (pawn && dialect === "federation") return pawn;
  // Fairy-Stockfish, which gives a pawn's place and then its file, has no dot.
  if (pawn?.action === ".") return undefined;
  return FORMS.map((form) => form.exec(text)?.groups).find(Boolean);
}

/** What a text, narrow and without spaces, says in a dialect of WXF. */
export function scanWxf(text: string, dialect: Dialect): RelativeName | undefined {
  const parts = partsOf(text, dialect);
  if (!parts) return undefined;
  const { piece = "p", file, action: sign } = parts;
  const action = sign === "+" ? ADVANCE : sign === "-" ? RETREAT : SIDEWAYS;
  const amount = Number(parts.amount);
  let kind = KINDS[piece.toLowerCase()];
  if (/g/i.test(piece)) {
    // An advisor's move never looks like a general's, so each G shows what the text means by it.
    if (action !== SIDEWAYS && amount > 1) kind = ADVISOR;
    if ((kind === ADVISOR) !== (dialect === "guard")) return undefined;
  }
  return {
    style: "wxf",
    kind,
    file: file ? Number(file) : UNSAID,
    place: placeOf(parts, kind),
    action,
    amount,
  };
}
