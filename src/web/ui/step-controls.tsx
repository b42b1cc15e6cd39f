import type { VNode } from "preact";
import { t } from "../i18n/locale.ts";
import { IconButton } from "./button.tsx";
import { useKeys } from "./keys.ts";

export type Step = "first" | "previous" | "next" | "last";

interface StepControlsProps {
  canGoBack: boolean;
  canGoForward: boolean;
  onStep(step: Step): void;
}

/** The four buttons that walk through a game, with their keys: Home, ←, → and End. */
export function StepControls({ canGoBack, canGoForward, onStep }: StepControlsProps): VNode {
  const allowed = { first: canGoBack, previous: canGoBack, next: canGoForward, last: canGoForward };
  const go = (step: Step) => (): void => {
    if (allowed[step]) onStep(step);
  };
  useKeys({ Home: go("first"), ArrowLeft: go("previous"), ArrowRight: go("next"), End: go("last") });
  return (
    <>
      {(["first", "previous", "next", "last"] as const).map((step) => (
        <IconButton
          key={step}
          icon={step}
          label={t.common[step]}
          disabled={!allowed[step]}
          onClick={go(step)}
        />
      ))}
    </>
  );
}
