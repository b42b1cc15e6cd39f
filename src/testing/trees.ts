import { seededRandom } from "../base/random.ts";
import { Game } from "../game/game.ts";
import type { GameNode } from "../game/tree.ts";

/** A game of random moves that branches at random, with all its nodes. The root is the first. */
export function randomTree(seed: number, moves: number): { game: Game; nodes: GameNode[] } {
  const random = seededRandom(seed);
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
  const game = new Game();
  const nodes = [game.root];
  while (nodes.length <= moves) {
    if (random() < 0.15 || game.position.legalMoves().length === 0) game.goTo(pick(nodes));
    const legal = game.position.legalMoves();
    if (legal.length === 0) continue;
    const known = game.cursor.children.length;
    const node = game.play(pick(legal));
    if (node.parent?.children.length !== known) nodes.push(node);
    if (random() < 0.05) game.setComment(node, `<b>第 ${node.id} 步</b> "}]`);
  }
  return { game, nodes };
}
