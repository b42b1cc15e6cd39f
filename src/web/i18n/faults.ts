import { type Clause, word } from "../../base/particulars.ts";
import type { Term } from "../locales/en/faults.ts";
import { t } from "./locale.ts";
import { pointName } from "./points.ts";

function name(value: string, slot: string): string {
  if (slot === "squares") return pointName(value);
  return (["color", "turn", "role", "kind"].includes(slot) && t.faults.terms?.[value as Term]) || value;
}

/** What an `InputError` or a file's problem says, in the current language. */
export function describeFault({ message, particulars }: Clause): string {
  // A problem that another release stored may have no particulars, or a phrase that this one lacks.
  return particulars && particulars.phrase in t.faults.phrases ? word(particulars, t.faults, name) : message;
}

/** What anything that was thrown says. The browser's own errors are in the browser's words. */
export function describeFailure(error: unknown): string {
  return error instanceof Error ? describeFault(error) : String(error);
}
