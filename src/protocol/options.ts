import { InputError } from "../base/errors.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../engine/types.ts";
import { DEFAULT_RULES, RULE_BOOKS, type RuleSet } from "../rules/rule-set.ts";
import { optionKey, type ProtocolName, type RankNumbers } from "./dialect.ts";

export interface EngineSettings extends RuleSet {
  hashMb: number;
  threads: number;
  multiPv: number;
  /** Only tells the interface that the engine can ponder; `go ponder` works either way. */
  ponder: boolean;
  level: number;
  ownBook: boolean;
  overheadMs: number;
  /** Empty for the shipped network. */
  evalFile: string;
  /** Empty for no tables. */
  tablePath: string;
  ranks: RankNumbers;
  milliseconds: boolean;
  batch: boolean;
}

export const DEFAULT_SETTINGS: Readonly<EngineSettings> = {
  hashMb: 16,
  threads: 1,
  multiPv: 1,
  ponder: false,
  level: MAX_LEVEL,
  ownBook: false,
  overheadMs: 20,
  evalFile: "",
  tablePath: "",
  ...DEFAULT_RULES,
  ranks: "0-9",
  milliseconds: true,
  batch: false,
};

/** An option is declared only under the protocols in which it has a name, but either name sets it. */
type Option = Partial<Record<ProtocolName, string>> &
  (
    | { type: "spin"; setting: keyof EngineSettings; min: number; max: number; lenient?: true }
    | { type: "combo"; setting: keyof EngineSettings; choices: string[] }
    | { type: "check" | "string"; setting: keyof EngineSettings }
    | { type: "button" }
  );

// TCHESS splits a declaration at the words "name", "type" and "default": keep them out of these names.
const OPTIONS: readonly Option[] = [
  { ucci: "usemillisec", type: "check", setting: "milliseconds" },
  { ucci: "batch", type: "check", setting: "batch" },
  { uci: "Hash", ucci: "hashsize", type: "spin", setting: "hashMb", min: 1, max: 1024, lenient: true },
  { uci: "Clear Hash", ucci: "newgame", type: "button" },
  { uci: "Threads", ucci: "threads", type: "spin", setting: "threads", min: 1, max: 64, lenient: true },
  { uci: "MultiPV", ucci: "multipv", type: "spin", setting: "multiPv", min: 1, max: 64 },
  { uci: "Ponder", ucci: "ponder", type: "check", setting: "ponder" },
  { uci: "Level", ucci: "level", type: "spin", setting: "level", min: MIN_LEVEL, max: MAX_LEVEL },
  { uci: "OwnBook", ucci: "usebook", type: "check", setting: "ownBook" },
  { uci: "Move Overhead", ucci: "moveoverhead", type: "spin", setting: "overheadMs", min: 0, max: 5000 },
  { uci: "EvalFile", ucci: "evalfile", type: "string", setting: "evalFile" },
  { uci: "TablePath", ucci: "egtbpaths", type: "string", setting: "tablePath" },
  { uci: "Rules", ucci: "rules", type: "combo", setting: "ruleBook", choices: [...RULE_BOOKS] },
  { uci: "Repetitions", ucci: "repetitions", type: "spin", setting: "repetitions", min: 2, max: 10 },
  {
    uci: "No Capture Moves",
    ucci: "nocapturemoves",
    type: "spin",
    setting: "noCaptureMoves",
    min: 1,
    max: 1000,
  },
  { uci: "Ranks", type: "combo", setting: "ranks", choices: ["0-9", "1-10"] },
];

/** Stands for an empty string, which some interfaces cannot read. */
const EMPTY = "<empty>";

export function declareOptions(protocol: ProtocolName, declaresVariant = false): string[] {
  return OPTIONS.filter((option) => option[protocol]).map((option) => {
    // An interface that sends every default back would otherwise turn the ranks to 0-9.
    if (declaresVariant && option.uci === "Ranks")
      return "option name UCI_Variant type combo default xiangqi var xiangqi";
    const words = [protocol === "uci" ? "option name" : "option", option[protocol], "type", option.type];
    if (option.type === "button") return words.join(" ");
    const initial = `default ${String(DEFAULT_SETTINGS[option.setting]) || EMPTY}`;
    const range = option.type === "spin" ? [`min ${option.min} max ${option.max}`] : [];
    const choices = option.type === "combo" ? option.choices.map((choice) => `var ${choice}`) : [];
    const rest = protocol === "uci" ? [initial, ...range, ...choices] : [...range, ...choices, initial];
    return [...words, ...rest].join(" ");
  });
}

function findOption(name: string): Option | undefined {
  return OPTIONS.find(({ uci, ucci }) =>
    [uci, ucci].some((own) => own && optionKey(own) === optionKey(name)),
  );
}

/** Reads `name X value V` and UCCI's `X V` alike. Spaces inside the value are kept: it may be a path. */
function splitAssignment(text: string): [name: string, value: string] {
  if (/^name\s/i.test(text)) {
    const marker = /\svalue(\s|$)/i.exec(text);
    const value = marker ? text.slice(marker.index + marker[0].length) : "";
    return [text.slice(5, marker?.index).trim(), value.trim()];
  }
  const ends = [...text.slice(0, 100).matchAll(/\S+/g)].map((word) => word.index + word[0].length);
  const end = ends.findLast((at) => findOption(text.slice(0, at))) ?? ends[0] ?? 0;
  return [text.slice(0, end), text.slice(end).trim()];
}

function parseValue(option: Exclude<Option, { type: "button" }>, name: string, text: string): unknown {
  const refuse = (expected: string): never => {
    throw new InputError("protocol.option", `${name} must be ${expected}, not "${text}"`);
  };
  switch (option.type) {
    case "spin": {
      const value = /^\+?\d+$/.test(text) ? Number(text) : Number.NaN;
      // Interfaces offer their own sizes, whatever was declared: 0 for automatic, or more than there is.
      if (option.lenient && value >= 0)
        return Math.min(value, option.max) || DEFAULT_SETTINGS[option.setting];
      return value >= option.min && value <= option.max
        ? value
        : refuse(`from ${option.min} to ${option.max}`);
    }
    case "check":
      if (/^(true|on|1|)$/i.test(text)) return true;
      return /^(false|off|0)$/i.test(text) ? false : refuse("true or false");
    case "combo":
      return option.choices.includes(text.toLowerCase())
        ? text.toLowerCase()
        : refuse(option.choices.join(" or "));
    case "string":
      return text === EMPTY ? "" : text.replace(/^"(.*)"$/, "$1");
  }
}

/** What the text after `setoption` asks for. Throws an `InputError` for a bad value, and in UCI a bad name. */
export function parseSetOption(text: string, protocol: ProtocolName): Partial<EngineSettings> | "new-game" {
  const [name, value] = splitAssignment(text);
  // Only interfaces made for Fairy-Stockfish send this. It is not usually declared, or the others would send it too.
  if (optionKey(name) === "ucivariant") {
    if (value.toLowerCase() === "xiangqi") return protocol === "uci" ? { ranks: "1-10" } : {};
    throw new InputError("protocol.option", `Qiju plays xiangqi, not "${value}"`);
  }
  const option = findOption(name);
  if (!option) {
    // UCCI interfaces send their own list of options, declared or not.
    if (protocol === "ucci") return {};
    throw new InputError("protocol.option", `there is no option called "${name}"`);
  }
  return option.type === "button" ? "new-game" : { [option.setting]: parseValue(option, name, value) };
}
