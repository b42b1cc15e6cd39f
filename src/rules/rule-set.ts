import * as v from "valibot";
import { InputError } from "../base/errors.ts";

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

function count(name: "repetitions" | "noCaptureMoves", least: number): v.GenericSchema<unknown, number> {
  const whole = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= least;
  const schema = v.custom<number>(
    whole,
    (got) => `${name} must be a whole number from ${least}, not ${got.input}`,
  );
  return v.optional(schema, DEFAULT_RULES[name]);
}

/** Reads a rule set from a caller, a job or storage. What is absent gets its default. */
export const rulesSchema = v.object({
  ruleBook: v.optional(
    v.picklist(RULE_BOOKS, (got) => `ruleBook must be ${RULE_BOOKS.join(" or ")}, not ${got.input}`),
    DEFAULT_RULES.ruleBook,
  ),
  repetitions: count("repetitions", 2),
  noCaptureMoves: count("noCaptureMoves", 1),
});

/** Fills in the defaults and drops all else. Throws an `InputError` for a setting that is out of range. */
export function completeRules(rules: Partial<RuleSettings> = {}): RuleSet {
  const { success, output, issues } = v.safeParse(rulesSchema, rules);
  if (success) return output;
  const key = v.getDotPath(issues[0]);
  const code = key === "repetitions" ? key : key === "noCaptureMoves" ? "no-capture" : "rule-book";
  throw new InputError(`rules.${code}`, issues[0].message);
}

/** How many of the 2020 rule book's diagrams get its verdict under "mainland". A test holds this true. */
export const MAINLAND_RECORD = { agreed: 61, diagrams: 62 } as const;
