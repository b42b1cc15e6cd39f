import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Branch, Level, SearchView } from "../../../lab/view.ts";
import { t } from "../../i18n/locale.ts";
import { moveName } from "../../i18n/moves.ts";
import { formatValuation, formatValue } from "./values.ts";

/** How many branches of a level are drawn in full. The strip beside them shows all. */
const SLOTS = 4;

/** The branches around the one in hand, after the best so far if that would be out of view. */
function branchesInView({ branches, best, current }: Level): Branch[] {
  const focus = current ?? branches.findLast(({ state }) => state === "searched");
  const at = focus ? branches.indexOf(focus) : 0;
  const first = Math.max(0, Math.min(at - 2, branches.length - SLOTS));
  const shown = branches.slice(first, first + SLOTS);
  return best && !shown.includes(best) ? [best, ...shown.slice(1)] : shown;
}

/** The middle of a branch's box, in percent of the width. */
const centreOf = (slot: number, slots: number): number => 50 + ((slot - (slots - 1) / 2) * 100) / SLOTS;

function classOf(level: Level, branch: Branch): string {
  return `${branch.state} ${branch === level.best ? "best" : ""} ${branch === level.current ? "current" : ""}`;
}

interface LevelProps {
  level: Level;
  /** Where the branch that leads here stands, in percent of the width. */
  from: number;
  showWindow: boolean;
  /** The branch whose value is on its way up. */
  rising?: Branch;
  onStep(step: number): void;
}

function LevelView({ level, from, showWindow, rising, onStep }: LevelProps): VNode {
  const { position, alpha, beta, branches } = level;
  const shown = branchesInView(level);
  const count = (state: Branch["state"]): number =>
    branches.filter((branch) => branch.state === state).length;
  return (
    <li class={`lab-level ${position.turn}`}>
      <svg class="lab-edges" viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
        {shown.map((branch, slot) => {
          const to = centreOf(slot, shown.length);
          return (
            <path
              key={branch.move}
              class={classOf(level, branch)}
              d={`M${from} 0C${from} 14 ${to} 6 ${to} 20`}
            />
          );
        })}
      </svg>
      <div class="lab-branches">
        {shown.map((branch) => (
          <button
            key={branch.move}
            type="button"
            class={`lab-branch ${classOf(level, branch)}`}
            title={
              branch.step === undefined ? undefined : branch.state === "waiting" ? t.lab.enter : t.lab.leave
            }
            aria-current={branch === level.current}
            aria-disabled={branch.step === undefined}
            onClick={() => branch.step !== undefined && onStep(branch.step)}
          >
            <span>{moveName(position, branch.move)}</span>
            <span class="numeric">
              {branch === rising && "↑"}
              {branch.valuation ? formatValuation(branch.valuation) : t.lab.states[branch.state]}
            </span>
          </button>
        ))}
      </div>
      <div class="lab-summary">
        <span class="lab-mover">{t.lab.chooses[position.turn](t.common.colors[position.turn])}</span>
        {showWindow && (
          <span class={`lab-window numeric ${alpha >= beta ? "closed" : ""}`}>
            <span>α {formatValue(alpha)}</span>
            <span>β {formatValue(beta)}</span>
          </span>
        )}
        <span
          class="lab-strip"
          role="img"
          aria-label={t.lab.progress(count("searched"), count("cut"), branches.length)}
        >
          {branches.map((branch) => (
            <i key={branch.move} class={classOf(level, branch)} />
          ))}
        </span>
      </div>
    </li>
  );
}

interface TreeProps {
  view: SearchView;
  showWindow: boolean;
  onStep(step: number): void;
}

/** The path from the root to where the search stands, with the branches on either side of it. */
export function Tree({ view, showWindow, onStep }: TreeProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const levels = view.levels.filter(({ branches }) => branches.length > 0);
  // On a small screen the deepest level is the one to keep in view.
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [levels.length]);
  const rising = view.result && view.levels.at(-2)?.current;
  const exitOf = (level: Level | undefined): number => {
    if (!level?.current) return 50;
    const shown = branchesInView(level);
    return centreOf(shown.indexOf(level.current), shown.length);
  };
  const best = view.levels[0].best?.valuation;
  return (
    <div ref={box} class="scroll lab-tree">
      <p class="lab-root numeric">
        <span>
          {t.lab.root} {best && <b>{formatValue(best.value)}</b>}
        </span>
      </p>
      <ol aria-label={t.lab.tabs.tree}>
        {levels.map((level, ply) => (
          <LevelView
            key={ply}
            level={level}
            from={exitOf(levels[ply - 1])}
            showWindow={showWindow}
            rising={rising}
            onStep={onStep}
          />
        ))}
      </ol>
    </div>
  );
}
