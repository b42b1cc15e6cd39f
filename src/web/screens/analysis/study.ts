import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Game } from "../../../game/game.ts";
import type { GameNode } from "../../../game/tree.ts";
import { formatFen } from "../../../notation/fen.ts";
import type { Judgement, Review } from "../../../review/types.ts";
import type { Position } from "../../../rules/position.ts";
import type { Color, Move } from "../../../rules/types.ts";
import { saveGame } from "../../storage/save.ts";
import type { GameRef, GameSummary } from "../../storage/schema.ts";
import { Task } from "../../workers/task.ts";

/** A large game takes long to save, so it waits until the edits have paused for this long. */
const PAUSE_MS = 1000;

/** A game on the analysis board: its signals, and the saving of every edit. */
export class Study {
  readonly game: Game;
  readonly fen: string;
  /** The library's entry as it was opened, if the game came from there. */
  readonly summary: GameSummary | undefined;
  /** Absent until the game is in the library. */
  readonly ref: Signal<GameRef | undefined>;
  readonly cursor: Signal<GameNode>;
  /** Changes with every edit of the tree or the tags. */
  readonly revision: Signal<number>;
  readonly position: ReadonlySignal<Position>;
  readonly orientation: Signal<Color> = signal("red");
  /** A move that the pointer is over, somewhere in the panels. */
  readonly preview: Signal<Move | undefined> = signal();
  readonly review: Signal<Review | undefined> = signal();
  readonly reviewing = new Task();
  /** The reviewed moves that are still in the tree, in order. */
  readonly judged: ReadonlySignal<Map<GameNode, Judgement>>;
  private readonly large: boolean;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(game: Game, summary?: GameSummary, large = false) {
    this.game = game;
    this.fen = formatFen(game.start);
    this.summary = summary;
    this.large = large;
    this.ref = signal(summary && { id: summary.id, revisions: summary.revisions });
    this.cursor = signal(game.cursor);
    this.revision = signal(game.revision);
    this.position = computed(() => game.positionAt(this.cursor.value));
    this.judged = computed(() => this.matchReview());
  }

  /** Does something to the game, and then shows and saves the outcome. */
  change(action: (game: Game) => unknown): void {
    action(this.game);
    const edited = this.game.revision !== this.revision.peek();
    batch(() => {
      this.cursor.value = this.game.cursor;
      this.revision.value = this.game.revision;
      this.preview.value = undefined;
    });
    if (!edited) return;
    clearTimeout(this.timer);
    if (this.large) this.timer = setTimeout(() => this.save(), PAUSE_MS);
    else this.save();
  }

  goTo(node: GameNode): void {
    this.change((game) => game.goTo(node));
  }

  /** Adds a line after a node, and goes to its move number `index`, counted from 0. */
  enterLine(from: GameNode, moves: readonly Move[], index = 0): void {
    this.change((game) => {
      game.goTo(from);
      game.playLine(moves);
      while (game.cursor.ply > from.ply + index + 1) game.back();
    });
  }

  save(): GameRef {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { origin = "analysed", collection, index } = this.summary ?? {};
    const ref = saveGame(this.ref.peek(), this.game.toRecord(), origin, { collection, index });
    this.ref.value = ref;
    return ref;
  }

  /** Saves now whatever was put off. */
  flush(): void {
    if (this.timer !== undefined) this.save();
  }

  private matchReview(): Map<GameNode, Judgement> {
    void this.revision.value;
    const judged = new Map<GameNode, Judgement>();
    let node: GameNode | undefined = this.game.root;
    for (const judgement of this.review.value?.judgements ?? []) {
      node = node.children.find(({ move }) => move === judgement.move);
      if (!node) break;
      judged.set(node, judgement);
    }
    return judged;
  }
}
