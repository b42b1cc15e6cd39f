import type { ComponentChildren, VNode } from "preact";
import { t } from "../../i18n/locale.ts";
import { href } from "../../routes/router.ts";
import { Empty } from "../../ui/feedback.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/layout.tsx";

/** A set's name as the way back to all the drills, and then the place in the set. */
export function SetHeading({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <>
      <a class="grow" href={href("drills")} title={t.drills.allDrills}>
        <Icon name="previous" />
        <span class="truncate">{name}</span>
      </a>
      {children}
    </>
  );
}

/** Stands where a set has nothing more to solve. */
export function SetEnd({ children }: { children: ComponentChildren }): VNode {
  return (
    <Page narrow>
      <div class="card">
        <Empty icon="check">
          {children}
          <a class="button" href={href("drills")}>
            {t.drills.allDrills}
          </a>
        </Empty>
      </div>
    </Page>
  );
}
