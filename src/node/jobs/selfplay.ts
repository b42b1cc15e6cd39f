import * as v from "valibot";
import { seededRandom } from "../../base/random.ts";
import { parseFen } from "../../notation/fen.ts";
import { SelfPlayer } from "../../training/selfplay.ts";
import { formatPlayedGames } from "../../training/selfplay-file.ts";
import { type JobKind, whole } from "./kind.ts";

export const MAX_SELFPLAY_NODES = 1_000_000;
export const MAX_FOLLOWED_PLIES = 400;

export interface SelfPlayInput {
  seed: number;
  nodes: number;
  /** A FEN for each game. */
  openings: string[];
  /** The moves of each game, where games are to be followed instead of played. */
  moves?: string[][];
}

let player: SelfPlayer | undefined;

/** Plays a few games, and returns them as a self-play file in base64. */
export const selfPlayJob: JobKind<SelfPlayInput, { file: string; positions: number }> = {
  name: "selfplay",
  input: v.strictObject({
    seed: whole(0, 2 ** 32),
    nodes: whole(1, MAX_SELFPLAY_NODES),
    openings: v.pipe(v.array(v.pipe(v.string(), v.maxLength(120))), v.maxLength(1000)),
    moves: v.optional(
      v.pipe(v.array(v.pipe(v.array(v.string()), v.maxLength(MAX_FOLLOWED_PLIES))), v.maxLength(1000)),
    ),
  }),
  result: v.strictObject({ file: v.string(), positions: whole(0, 2 ** 31) }),
  usesNetwork: true,
  run({ seed, nodes, openings, moves }, { network }) {
    const random = seededRandom(seed);
    const self = player ?? new SelfPlayer(network);
    player = self;
    self.forget();
    const games = openings
      .map((fen) => parseFen(fen))
      .map((start, i) =>
        moves ? self.follow({ start, moves: moves[i] ?? [] }, nodes) : self.play(start, nodes, random),
      );
    const positions = games.reduce((sum, game) => sum + game.moves.length, 0);
    return { file: Buffer.from(formatPlayedGames(games)).toString("base64"), positions };
  },
};
