import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Game } from "../../../game/game.ts";
import { endOfLine, type GameNode, isWithin } from "../../../game/tree.ts";
import { formatFen } from "../../../notation/fen.ts";
import type { Judgement, Review } from "../../../review/types.ts";
import type { Position } from "../../../rules/position.ts";
import type { Color, Move } from "../../../rules/types.ts";
import { resultText } from "../../files/describe.ts";
import { t } from "../../i18n/locale.ts";
import { saveGame } from "../../storage/save.ts";
import type { GameRef, GameSummary } from "../../storage/schema.ts";
import { unsaved } from "../../storage/store.ts";
import { toast } from "../../ui/toast.tsx";
import { Task } from "../../workers/task.ts";
import type { Draft } from "./place.ts";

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
  /** The colour in which the board draws instead of moving pieces, while it does. */
  readonly pen: Signal<string | undefined> = signal();
  readonly review: Signal<Review | undefined> = signal();
  readonly reviewing = new Task();
  /** The reviewed moves that are still in the tree, in order. */
  readonly judged: ReadonlySignal<Map<GameNode, Judgement>>;
  /** What is being typed. It is kept until it has reached the disk. */
  readonly draft: Signal<Draft | undefined> = signal();
  /** The move after which the game's result was reached, unless the main line still ends there. */
  readonly resultAt: Signal<{ node: GameNode; onMainLine: boolean } | undefined> = signal();
  /** The query that opens the game, while it is not in the library. */
  source = "";
  /** Where the main line ended when each result was given. Undo brings back the same object of tags. */
  private readonly resultEnds = new WeakMap<object, GameNode>();
  private savesUnderWay = 0;
  private applied: Draft | undefined;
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
    this.keepResult();
  }

  /** Does something to the game, and then shows and saves the outcome. */
  change(action: (game: Game) => unknown): void {
    const before = this.game.tags;
    action(this.game);
    const edited = this.game.revision !== this.revision.peek();
    batch(() => {
      this.cursor.value = this.game.cursor;
      this.revision.value = this.game.revision;
      this.preview.value = undefined;
      if (edited) this.followResult(before);
    });
    if (!edited) return;
    clearTimeout(this.timer);
    if (this.large) this.timer = setTimeout(() => this.save(), PAUSE_MS);
    else this.save();
  }

  /** Tells of the latest edit, with an Undo that goes as soon as it would take back another. */
  offerUndo(text: string): void {
    const revision = this.revision.peek();
    const dismiss = toast(text, { label: t.common.undo, onSelect: () => this.change((game) => game.undo()) });
    const stop = this.revision.subscribe((now) => {
      if (now === revision) return;
      dismiss();
      stop();
    });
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
    void this.awaitDisk();
    return ref;
  }

  get isSaving(): boolean {
    return this.savesUnderWay > 0;
  }

  /** The game enters the library at the first keystroke, so that its address leads back to the text. */
  type(draft: Draft): void {
    if (!this.ref.peek()) this.save();
    this.draft.value = draft;
  }

  /** Makes what was typed a part of the game. */
  applyDraft(): void {
    const draft = this.draft.peek();
    if (!draft || draft === this.applied) return;
    this.change((game) => {
      if ("comment" in draft) {
        const node = game.nodeAt(draft.path);
        if (node.ply === draft.path.length && node.comment === draft.before)
          game.setComment(node, draft.comment.trim());
      } else if (JSON.stringify(game.tags) === JSON.stringify(draft.before)) {
        game.setTags(
          Object.fromEntries(Object.entries(draft.tags).filter(([, value]) => value.trim() !== "")),
        );
      }
    });
    this.applied = draft;
    if (this.timer === undefined && !this.isSaving) this.draft.value = undefined;
  }

  discardDraft(): void {
    if (this.draft.peek() !== this.applied) this.draft.value = undefined;
  }

  /** Takes the result to be that of the main line as it now stands. */
  keepResult(): void {
    this.resultEnds.set(this.game.tags, endOfLine(this.game.root));
    this.resultAt.value = undefined;
  }

  /** Saves now whatever was put off. */
  flush(): void {
    if (this.timer !== undefined) this.save();
  }

  private async awaitDisk(): Promise<void> {
    const draft = this.draft.peek();
    this.savesUnderWay++;
    await unsaved();
    this.savesUnderWay--;
    if (draft === this.applied && draft === this.draft.peek()) this.draft.value = undefined;
  }

  private followResult(before: Game["tags"]): void {
    const { tags, root } = this.game;
    const end = endOfLine(root);
    const inherited = tags.Result === before.Result ? this.resultEnds.get(before) : undefined;
    const node = this.resultEnds.get(tags) ?? inherited ?? end;
    this.resultEnds.set(tags, node);
    const moved = node !== end && node !== root && resultText(tags) !== "";
    this.resultAt.value = moved ? { node, onMainLine: isWithin(end, node) } : undefined;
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
