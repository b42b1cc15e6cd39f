// Tuning by simultaneous perturbation (SPSA): every margin is nudged one way for one player and the other way for
// its opponent, and all then move a little towards whoever won the pair of games.
import type { Random } from "../base/random.ts";

export type Values = Readonly<Record<string, number>>;

/** A nudge is this share of a margin's first value, and at least 1. */
const NUDGE_SHARE = 0.2;
/** Some margins divide, so none falls below this. */
const LEAST = 1;

export interface Trial {
  /** What is added for the first player and taken away for the second. */
  readonly nudges: Values;
  readonly players: readonly [Values, Values];
}

function mapValues(values: Values, change: (value: number, name: string) => number): Values {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(value, name)]));
}

export function drawTrial(values: Values, first: Values, random: Random): Trial {
  const nudges = mapValues(
    values,
    (_, name) => Math.max(1, NUDGE_SHARE * first[name]) * (random() < 0.5 ? 1 : -1),
  );
  const player = (sign: number): Values =>
    mapValues(values, (value, name) => Math.max(LEAST, Math.round(value + sign * nudges[name])));
  return { nudges, players: [player(1), player(-1)] };
}

/** `lead` is the first player's wins less its losses, and `rate` the share of a nudge that one win is worth. */
export function learnFromTrial(values: Values, { nudges }: Trial, lead: number, rate: number): Values {
  return mapValues(values, (value, name) => Math.max(LEAST, value + rate * lead * nudges[name]));
}
