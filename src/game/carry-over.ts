import type { Move } from "../rules/types.ts";
import { Game } from "./game.ts";
import type { GameRecord } from "./record.ts";
import type { GameNode } from "./tree.ts";
import { depthFirst } from "./walk.ts";

function childBy(node: GameNode | undefined, move: Move): GameNode | undefined {
  return node?.children.find((child) => child.move === move);
}

/** Whether a node, or anything below it, has a move or a comment that `original` lacks. */
function holdsOwnWork(node: GameNode, original: GameNode): boolean {
  let found = false;
  depthFirst<[GameNode, GameNode | undefined]>([[node, original]], ([own, old]) => {
    found ||= own.comment !== old?.comment;
    return found ? [] : own.children.map((child) => [child, childBy(old, child.move)]);
  });
  return found;
}

function carriedComment(own: string, old: string, next: string): string {
  if (old === next) return own;
  return old === "" ? `${next}\n${own}`.trim() : own.replace(old, () => next).trim();
}

/**
 * Makes in `game`, which began as `before`, the changes of moves and comments that lead from `before` to
 * `after`. What has been added to it since is kept: a line that `after` drops then stays as a variation.
 */
export function carryOver(game: Game, before: GameRecord, after: GameRecord): void {
  type Nodes = [own: GameNode, old: GameNode | undefined, next: GameNode];
  depthFirst<Nodes>(
    [[game.root, Game.fromRecord(before).root, Game.fromRecord(after).root]],
    ([own, old, next]) => {
      game.setComment(own, carriedComment(own.comment, old?.comment ?? "", next.comment));
      for (const dropped of old?.children.filter(({ move }) => !childBy(next, move)) ?? []) {
        const child = childBy(own, dropped.move);
        if (child && !holdsOwnWork(child, dropped)) game.remove(child);
      }
      return next.children.flatMap((child, index): Nodes[] => {
        const known = childBy(old, child.move);
        // A move that both have and the game has not was deleted on purpose.
        if (known && !childBy(own, child.move)) return [];
        game.goTo(own);
        const played = game.play(child.move);
        if (index === 0 && child.move !== old?.children[0]?.move) {
          while (own.children[0] !== played) game.promote(played);
        }
        return [[played, known, child]];
      });
    },
  );
}
