// A fault as data, from which its message is made in any language.
import { PHRASES } from "./phrases.ts";

/** Which sentence a fault is, and what fills that sentence's slots. It survives JSON and threads. */
export interface Particulars {
  readonly phrase: string;
  readonly values: Readonly<Record<string, string | number | Particulars | (string | Particulars)[]>>;
}

/** A fault, or a clause of one, in English and as data. */
export interface Said<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
  readonly particulars: Particulars;
}

/** Those that only the command line can meet have no particulars. */
export interface Clause {
  readonly message: string;
  readonly particulars?: Particulars;
}

export interface Fault extends Clause {
  readonly code: string;
}

/** An error or a problem as plain data, which keeps its code on the way between threads. */
export function faultOf({ code, message, particulars }: Fault): Fault {
  return { code, message, particulars };
}

export type Phrase = keyof typeof PHRASES;

type Before<Text, Sign extends string> = Text extends `${infer Head}${Sign}${string}` ? Head : Text;
type Slots<Text> = Text extends `${string}{${infer Slot}}${infer Rest}`
  ? Before<Slot, ":"> | Slots<Rest>
  : never;
type Value = string | number | Clause | readonly (string | Clause)[];

/** The argument that fills the slots of a phrase, if it has any. */
export type Filling<P extends Phrase> = [Slots<(typeof PHRASES)[P]>] extends [never]
  ? []
  : [values: Record<Slots<(typeof PHRASES)[P]>, Value>];

/** How a language words faults. */
export interface Wording {
  readonly phrases: Readonly<Record<Phrase, string>>;
  /** What stands between the items of a list, by its slot. */
  readonly joints: Readonly<Record<"squares" | "choices" | "ranked", string>>;
}

export const ENGLISH: Wording = {
  phrases: PHRASES,
  joints: { squares: " and ", choices: " or ", ranked: ", then " },
};

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The sentence for a fault. `name` may reword a plain value, such as a colour or a point. */
export function word(
  { phrase, values }: Particulars,
  wording: Wording,
  name: (value: string, slot: string) => string = (value) => value,
): string {
  return wording.phrases[phrase as Phrase].replace(
    /\{(\w+)(?::(.+?))?\}/g,
    (_, slot: string, noun?: string) =>
      noun
        ? counted(Number(values[slot]), noun)
        : [values[slot]]
            .flat()
            .map((item) => (typeof item === "object" ? word(item, wording, name) : name(String(item), slot)))
            .join(wording.joints[slot as keyof Wording["joints"]]),
  );
}

function plain(value: Value): unknown {
  if (typeof value !== "object") return value;
  return "message" in value ? (value.particulars ?? value.message) : value.map(plain);
}

/** Fills a phrase. One that is added to a `cause` keeps the code of that. */
export function say<P extends Phrase>(phrase: P, ...filling: Filling<P>): Said<Before<P, "/">> {
  const given: Record<string, Value> = filling[0] ?? {};
  const values = Object.fromEntries(Object.entries(given).map(([slot, value]) => [slot, plain(value)]));
  const particulars = { phrase, values } as Particulars;
  const code =
    (phrase.startsWith("with/") && (given.cause as Fault | undefined)?.code) || phrase.split("/")[0];
  return { code: code as Before<P, "/">, message: word(particulars, ENGLISH), particulars };
}
