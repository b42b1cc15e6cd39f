import { Option } from "commander";
import { DEFAULT_RULES, RULE_BOOKS } from "../../rules/rule-set.ts";

/** With `otherwise`, which says what holds without it, the flag has no default. */
export function rulesOption(otherwise?: string): Option {
  const description = "whose rules judge a repetition; the mainland ones are approximated";
  const option = new Option(
    "--rules <name>",
    otherwise ? `${description} (default: ${otherwise})` : description,
  );
  return otherwise ? option.choices(RULE_BOOKS) : option.choices(RULE_BOOKS).default(DEFAULT_RULES.ruleBook);
}
