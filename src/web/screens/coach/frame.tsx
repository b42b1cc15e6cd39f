import type { VNode } from "preact";
import { t } from "../../i18n/locale.ts";
import { coachLink } from "../../routes/links.ts";
import { Notice } from "../../ui/feedback.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/layout.tsx";

export function BackLink({
  to = coachLink("homework"),
  text = t.coach.yours,
}: {
  to?: string;
  text?: string;
}): VNode {
  return (
    <a class="coach-back grow" href={to}>
      <Icon name="previous" />
      <span class="truncate">{text}</span>
    </a>
  );
}

export function Missing({ why = t.coach.missing }: { why?: string }): VNode {
  return (
    <Page narrow>
      <BackLink />
      <Notice tone="bad">{why}</Notice>
    </Page>
  );
}
