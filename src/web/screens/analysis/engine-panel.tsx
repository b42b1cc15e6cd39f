import "./engine-panel.css";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { winningChance } from "../../../engine/score.ts";
import type { Verdict } from "../../../rules/verdict.ts";
import { resultText } from "../../files/describe.ts";
import { MoveLine } from "../../game-view/move-line.tsx";
import { t } from "../../i18n/locale.ts";
import { describeVerdict } from "../../i18n/verdict.ts";
import { rulesFor } from "../../settings/settings.ts";
import { IconButton } from "../../ui/button.tsx";
import { useKeys } from "../../ui/keys.ts";
import { Menu } from "../../ui/menu.tsx";
import { formatScore } from "../../ui/score.ts";
import { analyst, analystChoices, chosenAnalyst } from "./analyst.ts";
import { arrowsOn, engineOn, LINE_COUNTS, type LiveEngine, lineCount, type Thinking } from "./live-engine.ts";
import type { Study } from "./study.ts";

/** More would not fit on a row. */
const SHOWN_MOVES = 10;

interface EngineProps {
  study: Study;
  engine: LiveEngine;
}

function verdictOf(study: Study): Verdict | undefined {
  return study.game.verdictAt(study.cursor.value, rulesFor(study.game.tags));
}

function redChance({ lines, position }: Thinking): number {
  const chance = winningChance(lines[0].score);
  return position.turn === "red" ? chance : 1 - chance;
}

/** Red's winning chance, as a bar that fills from Red's side of the board. */
export function Gauge({ study, engine }: EngineProps): VNode {
  const chance = useRef(0.5);
  const thinking = engine.current(study);
  const result = verdictOf(study)?.result;
  const reviewed = study.judged.value.get(study.cursor.value);
  if (result) chance.current = result === "1-0" ? 1 : result === "0-1" ? 0 : 0.5;
  else if (thinking?.lines.length && !thinking.threat) chance.current = redChance(thinking);
  else if (reviewed && !engineOn.value) chance.current = study.review.value?.chances[reviewed.ply] ?? 0.5;
  const idle = !engineOn.value && !reviewed && !result;
  return (
    <div
      class={`gauge ${study.orientation.value} ${idle ? "idle" : ""}`}
      role="img"
      aria-label={idle ? t.analysis.engineOff : t.analysis.gauge(Math.round(100 * chance.current))}
    >
      <div style={{ transform: `scaleY(${idle ? 0.5 : chance.current})` }} />
    </div>
  );
}

function status(study: Study, engine: LiveEngine, thinking: Thinking | undefined): string {
  if (!engineOn.value) return t.analysis.engineOff;
  if (study.reviewing.running.value) return t.analysis.reviewing;
  if (engine.failure.value) return engine.failure.value;
  if (!thinking) return t.analysis.thinking;
  const speed = thinking.done ? "" : ` · ${t.analysis.speed(Math.round(thinking.nodesPerSecond / 1000))}`;
  return `${thinking.threat ? `${t.analysis.threat} · ` : ""}${t.analysis.depth(thinking.depth)}${speed}`;
}

/** With `aside` it gives up its room to a review or the book. */
export function EnginePanel({ study, engine, aside }: EngineProps & { aside: boolean }): VNode {
  const node = study.cursor.value;
  const position = study.position.value;
  const thinking = engine.current(study);
  const verdict = verdictOf(study);
  const reviewing = study.reviewing.running.value;
  const [best] = thinking?.lines ?? [];
  const threatShown = engine.threatAt.value === node;
  const canThreaten = !position.inCheck && !verdict;
  const toggleThreat = (): void => {
    if (!canThreaten) return;
    engine.threatAt.value = threatShown ? undefined : node;
    engineOn.value = true;
  };
  useKeys({
    l: () => (engineOn.value = !engineOn.value),
    a: () => (arrowsOn.value = !arrowsOn.value),
    x: toggleThreat,
    " ": () => best?.moves[0] && !threatShown && study.enterLine(node, best.moves.slice(0, 1)),
  });
  const options = [
    ...analystChoices().map(([name, label]) => ({
      icon: name === analyst.value ? ("check" as const) : undefined,
      label,
      onSelect: () => (chosenAnalyst.value = name),
    })),
    ...LINE_COUNTS.map((count) => ({
      icon: count === lineCount.value ? ("check" as const) : undefined,
      label: t.analysis.lines(count),
      onSelect: () => (lineCount.value = count),
    })),
    {
      icon: arrowsOn.value ? ("check" as const) : undefined,
      label: t.analysis.arrows,
      onSelect: () => (arrowsOn.value = !arrowsOn.value),
    },
  ];
  const score = verdict
    ? resultText({ Result: verdict.result })
    : thinking && best && formatScore(best.score, thinking.position.turn);
  return (
    <section
      class={`engine ${threatShown ? "threat" : ""} ${aside ? "aside" : ""}`}
      aria-label={t.analysis.engine}
    >
      <div class="engine-head">
        <label class="switch" title={`${t.analysis.engine} (L)`}>
          <input
            type="checkbox"
            role="switch"
            aria-label={t.analysis.engine}
            aria-checked={engineOn.value}
            checked={engineOn.value}
            onChange={(event) => (engineOn.value = event.currentTarget.checked)}
          />
        </label>
        {(engineOn.value || verdict) && <strong class="engine-score numeric">{score}</strong>}
        <span class="engine-status grow muted small numeric">
          {analyst.value && !verdict && !engine.failure.value && (
            <span class="engine-name truncate">{analyst.value}</span>
          )}
          {verdict ? describeVerdict(verdict) : status(study, engine, thinking)}
        </span>
        {engine.failure.value && (
          <IconButton icon="restart" label={t.play.retry} onClick={() => engine.retry()} />
        )}
        {thinking?.done && engine.deeperAt.value !== node && (
          <IconButton icon="plus" label={t.analysis.deeper} onClick={() => (engine.deeperAt.value = node)} />
        )}
        <IconButton
          icon="drills"
          label={t.analysis.showThreat}
          pressed={threatShown}
          disabled={!canThreaten}
          onClick={toggleThreat}
        />
        <Menu icon="settings" label={t.analysis.engineOptions} items={options} />
      </div>
      {engineOn.value && !reviewing && position.legalMoves().length > 0 && (
        <ol class="engine-lines">
          {LINE_COUNTS.slice(0, lineCount.value).map((count) => {
            const line = thinking?.lines[count - 1];
            if (!line || !thinking) return <li key={count} />;
            return (
              <li
                key={count}
                onPointerEnter={() => (study.preview.value = line.moves[0])}
                onPointerLeave={() => (study.preview.value = undefined)}
              >
                <strong class="numeric">{formatScore(line.score, thinking.position.turn)}</strong>
                <MoveLine
                  position={thinking.position}
                  moves={line.moves.slice(0, SHOWN_MOVES)}
                  onChoose={
                    thinking.threat
                      ? undefined
                      : (index) => study.enterLine(node, line.moves.slice(0, index + 1), index)
                  }
                />
              </li>
            );
          })}
        </ol>
      )}
    </section>
  );
}
