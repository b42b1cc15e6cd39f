import * as v from "valibot";
import { type InputError, refusal } from "../base/errors.ts";

export const RULE_BOOKS = ["asian", "mainland"] as const;

export type RuleBookName = (typeof RULE_BOOKS)[number];

export interface RuleSettings {
  /** Whose rules judge a repetition; the Asian ones if absent. */
  readonly ruleBook?: RuleBookName;
  /** A repetition is ruled on when a position stands for this many times. */
  readonly repetitions: number;
  /** The game is drawn after this many moves by each side without a capture. */
  readonly noCaptureMoves: number;
}

/** Settings that have been checked, with nothing left out. */
export type RuleSet = Required<RuleSettings>;

export const DEFAULT_RULES: RuleSet = { ruleBook: "asian", repetitions: 3, noCaptureMoves: 60 };

const COUNTS = {
  repetitions: { phrase: "rules.repetitions", least: 2 },
  noCaptureMoves: { phrase: "rules.no-capture", least: 1 },
} as const;

function badSetting(name: string | null, value: unknown): InputError {
  const text = String(value);
  if (name !== "repetitions" && name !== "noCaptureMoves")
    return refusal("rules.rule-book", { choices: RULE_BOOKS, text });
  const { phrase, least } = COUNTS[name];
  return refusal(phrase, { least, text });
}

function count(name: keyof typeof COUNTS): v.GenericSchema<unknown, number> {
  const whole = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= COUNTS[name].least;
  return v.optional(
    v.custom<number>(whole, ({ input }) => badSetting(name, input).message),
    DEFAULT_RULES[name],
  );
}

/** Reads a rule set from a caller, a job or storage. What is absent gets its default. */
export const rulesSchema = v.object({
  ruleBook: v.optional(
    v.picklist(RULE_BOOKS, ({ input }) => badSetting("ruleBook", input).message),
    DEFAULT_RULES.ruleBook,
  ),
  repetitions: count("repetitions"),
  noCaptureMoves: count("noCaptureMoves"),
});

/** Fills in the defaults and drops all else. Throws an `InputError` for a setting that is out of range. */
export function completeRules(rules: Partial<RuleSettings> = {}): RuleSet {
  const { success, output, issues } = v.safeParse(rulesSchema, rules);
  if (success) return output;
  throw badSetting(v.getDotPath(issues[0]), issues[0].input);
}

/** How many of the 2020 rule book's diagrams get its verdict under "mainland". A test holds this true. */
export const MAINLAND_RECORD = { agreed: 61, diagrams: 62 } as const;
