import { INFINITE, MATE, MAX_EVALUATION } from "../../../lab/search.ts";
import type { Valuation } from "../../../lab/view.ts";
import { formatScore } from "../../ui/score.ts";

const SIGNS: Record<Valuation["bound"], string> = { exact: "", "at-least": "≥", "at-most": "≤" };

/** A value of Red's. Mates are counted in moves from the root. */
export function formatValue(value: number): string {
  const size = Math.abs(value);
  if (size === INFINITE) return value > 0 ? "+∞" : "−∞";
  if (size <= MAX_EVALUATION) return formatScore({ cp: value }, "red");
  return formatScore({ cp: -size, mate: -Math.ceil((MATE - size) / 2) }, value > 0 ? "black" : "red");
}

export function formatValuation({ value, bound }: Valuation): string {
  return SIGNS[bound] + formatValue(value);
}
