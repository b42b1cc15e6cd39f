import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { TECHNIQUES } from "../../../lab/search.ts";
import { figure, locale, t } from "../../i18n/locale.ts";
import { TaskStatus } from "../../workers/task-status.tsx";
import type { Experiment } from "./address.ts";
import type { Ladder } from "./replay.ts";

interface BarProps {
  name: string;
  nodes: number | undefined;
  /** What to compare it with. */
  before?: number;
  /** The width of a bar of so many nodes. */
  widthOf(nodes?: number): string;
  own?: boolean;
}

function Bar({ name, nodes, before, widthOf, own }: BarProps): VNode {
  const change = nodes && before ? nodes / before - 1 : undefined;
  const percent = { style: "percent", signDisplay: "exceptZero", maximumFractionDigits: 1 } as const;
  return (
    <li class={own ? "own" : undefined}>
      <span class="truncate">{name}</span>
      <span class={`small numeric ${change && change > 0 ? "more" : "fewer"}`}>
        {change?.toLocaleString(locale.value, percent)}
      </span>
      <b class="numeric">{nodes === undefined ? "…" : figure(nodes)}</b>
      <div class="saved" style={{ width: widthOf(nodes && before) }} />
      <div style={{ width: widthOf(nodes) }} />
    </li>
  );
}

interface SavingsTabProps {
  experiment: Experiment;
  ladder: Ladder;
  /** The nodes of the search that is being shown. */
  own: number | undefined;
}

export function SavingsTab({ experiment, ladder, own }: SavingsTabProps): VNode {
  useEffect(() => {
    if (ladder.nodes.peek()[0] === undefined) ladder.count(experiment.fen, experiment.depth);
    return () => ladder.task.cancel();
  }, [ladder]);
  const nodes = ladder.nodes.value;
  const known = [own, ...nodes].filter((count) => count !== undefined);
  // The axis starts a little below the shortest bar, so that the differences fill the chart.
  const floor = Math.min(...known) / 3;
  const widthOf = (count?: number): string =>
    count ? `${(100 * Math.log(count / floor)) / Math.log(Math.max(...known) / floor)}%` : "0";
  const names = [t.lab.minimax, ...TECHNIQUES.map((name) => `+ ${t.lab.techniques[name]}`)];
  return (
    <div class="scroll">
      <div class="section stack">
        <ol class="lab-chart" aria-label={t.lab.tabs.savings}>
          {names.map((name, rung) => (
            <Bar key={name} name={name} nodes={nodes[rung]} before={nodes[rung - 1]} widthOf={widthOf} />
          ))}
          <Bar own name={t.lab.ownSwitches} nodes={own} before={nodes[0]} widthOf={widthOf} />
        </ol>
        <TaskStatus task={ladder.task} label={t.lab.counting} />
        <p class="muted small">{t.lab.savingsHelp(experiment.depth)}</p>
      </div>
    </div>
  );
}
