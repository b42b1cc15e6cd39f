import { effect, type Signal, signal } from "@preact/signals";
import type { SearchInfo, SearchLine } from "../../../engine/types.ts";
import type { GameNode } from "../../../game/tree.ts";
import { formatFen } from "../../../notation/fen.ts";
import { Position } from "../../../rules/position.ts";
import { opposite } from "../../../rules/types.ts";
import { tableRevision } from "../../engine/client.ts";
import { findOutsideEngines, outsideEngine } from "../../engine/outside.ts";
import { describeFailure } from "../../i18n/faults.ts";
import { rulesFor } from "../../settings/settings.ts";
import { choiceSetting, switchSetting } from "../../settings/store.ts";
import { analyst } from "./analyst.ts";
import { askInSlices } from "./sliced-search.ts";
import type { Study } from "./study.ts";

export const LINE_COUNTS: readonly number[] = [1, 2, 3, 4, 5];

export const engineOn: Signal<boolean> = switchSetting("analysis.engine", true);
export const lineCount: Signal<number> = choiceSetting(
  "analysis.lines",
  LINE_COUNTS,
  innerWidth < 560 ? 1 : 3,
);
export const arrowsOn: Signal<boolean> = switchSetting("analysis.arrows", true);

/** A search ends by itself, to spare the battery, unless the user asks for more. */
const THINKING_MS = 10_000;
/** No search starts while a key is held down to run through a game. */
const SETTLE_MS = 60;
const REDRAW_MS = 120;

export interface Thinking {
  node: GameNode;
  /** The outside engine's name; empty for ours. */
  outside: string;
  /** Where the lines start: for a threat, the position with the other side to move. */
  position: Position;
  threat: boolean;
  depth: number;
  nodesPerSecond: number;
  lines: readonly SearchLine[];
  done: boolean;
}

/** The engine's view of whatever position is on the board. */
export class LiveEngine {
  /** The latest answer, which may still be for the position before. */
  readonly thinking: Signal<Thinking | undefined> = signal();
  readonly failure: Signal<string | undefined> = signal();
  /** The node whose threat is shown; moving on ends it. */
  readonly threatAt: Signal<GameNode | undefined> = signal();
  /** The node that is searched without a time limit. */
  readonly deeperAt: Signal<GameNode | undefined> = signal();
  private readonly retries = signal(0);

  /** Follows the study until the returned function is called. */
  follow(study: Study): () => void {
    void findOutsideEngines();
    return effect(() => {
      this.failure.value = undefined;
      const node = study.cursor.value;
      const here = study.position.value;
      if (!engineOn.value || study.reviewing.running.value) return undefined;
      if (here.legalMoves().length === 0) return undefined;
      // New tables change the answer, so the search starts again.
      void tableRevision.value;
      void this.retries.value;
      const outside = analyst.value;
      const threat = this.threatAt.value === node && !here.inCheck;
      const position = threat
        ? Position.fromSetup({ pieces: here.pieces, turn: opposite(here.turn), moveNumber: here.moveNumber })
        : here;
      const request = {
        ...(threat ? { fen: formatFen(position) } : { fen: study.fen, moves: study.game.movesTo(node) }),
        multiPv: lineCount.value,
        rules: rulesFor(study.game.tags),
        moveTimeMs: this.deeperAt.value === node ? undefined : THINKING_MS,
      };
      const leave = new AbortController();
      let redraw: ReturnType<typeof setTimeout> | undefined;
      let newest: Thinking;
      const report = ({ depth, nodes, timeMs, lines }: SearchInfo, done = false): void => {
        if (leave.signal.aborted) return;
        newest = {
          node,
          outside,
          position,
          threat,
          depth,
          nodesPerSecond: (1000 * nodes) / Math.max(1, timeMs),
          lines,
          done,
        };
        redraw ??= setTimeout(() => {
          redraw = undefined;
          this.thinking.value = newest;
        }, REDRAW_MS);
      };
      const start = setTimeout(() => {
        const search: Promise<SearchInfo | undefined> = outside
          ? outsideEngine(outside).ask(request, { signal: leave.signal, onInfo: report })
          : askInSlices(request, leave.signal, report);
        search.then(
          (result) => result && report(result, true),
          (error: Error) => {
            if (!leave.signal.aborted) this.failure.value = describeFailure(error);
          },
        );
      }, SETTLE_MS);
      return () => {
        leave.abort();
        clearTimeout(start);
        clearTimeout(redraw);
      };
    });
  }

  /** Searches again after a failure. */
  retry(): void {
    this.retries.value++;
  }

  /** The answer for the position on the board, once there is one. */
  current(study: Study): Thinking | undefined {
    const thinking = this.thinking.value;
    const node = study.cursor.value;
    const fits = thinking?.node === node && thinking.threat === (this.threatAt.value === node);
    return engineOn.value && fits && thinking.outside === analyst.value ? thinking : undefined;
  }
}
