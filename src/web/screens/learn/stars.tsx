import type { VNode } from "preact";
import { t } from "../../i18n/locale.ts";
import { Icon } from "../../ui/icon.tsx";

export function Stars({ count }: { count: number }): VNode {
  return (
    <span class="learn-stars" role="img" aria-label={t.learn.stars(count)}>
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= count ? "earned" : ""}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
