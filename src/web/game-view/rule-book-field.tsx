import type { VNode } from "preact";
import { RULE_BOOKS, type RuleBookName } from "../../rules/rule-set.ts";
import { t } from "../i18n/locale.ts";
import { describeApproximation } from "../i18n/verdict.ts";
import { Segmented } from "../ui/inputs.tsx";

interface RuleBookFieldProps {
  value: RuleBookName;
  onChange(ruleBook: RuleBookName): void;
}

export function RuleBookField({ value, onChange }: RuleBookFieldProps): VNode {
  return (
    <>
      <Segmented
        label={t.verdict.ruleBook}
        value={value}
        options={RULE_BOOKS.map((name) => [name, t.verdict.ruleBooks[name]])}
        onChange={onChange}
      />
      {value === "mainland" && (
        <p class="small muted">
          {t.verdict.mainlandForbids} {describeApproximation()}
        </p>
      )}
    </>
  );
}
