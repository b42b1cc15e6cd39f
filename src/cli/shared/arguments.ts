import { InvalidArgumentError } from "commander";

/** A Commander parser for a whole number within bounds. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

/** A Commander parser for a decimal number within bounds. */
export function decimal(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Expected a number from ${least} to ${most}.`);
  };
}

/** Collects the values of an option that is given as NAME=VALUE any number of times. */
export function assignment(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (!name?.trim()) throw new InvalidArgumentError("Expected NAME=VALUE.");
  return { ...earlier, [name.trim()]: value.trim() };
}

/** A Commander parser for an option whose second value would silently replace the first. */
export function single(text: string, earlier?: string): string {
  if (earlier === undefined) return text;
  throw new InvalidArgumentError("Expected only one.");
}

/** A Commander parser for a path that cannot be a stream, so that `-` does not become a file of that name. */
export function namedPath(text: string): string {
  if (text !== "-" && text !== "") return text;
  throw new InvalidArgumentError("Expected a name on the disk.");
}

/** A Commander parser for seconds a game and a move, as in 600+5. */
export function parseClock(text: string): { remainingMs: number; incrementMs: number } {
  const [, base, increment = "0"] = /^(\d{1,4}(?:\.\d+)?)(?:\+(\d{1,4}(?:\.\d+)?))?$/.exec(text) ?? [];
  const remainingMs = Math.round(Number(base) * 1000);
  if (remainingMs >= 1) return { remainingMs, incrementMs: Math.round(Number(increment) * 1000) };
  throw new InvalidArgumentError("Expected seconds for the game and for each move, as in 2+0.02.");
}
