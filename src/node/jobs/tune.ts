import * as v from "valibot";
import { Engine } from "../../engine/engine.ts";
import { DEFAULT_TUNING } from "../../engine/parameters.ts";
import { type Opening, type Player, playMatchGame } from "../../match/game.ts";
import { loadWeights, type Weights } from "../../nnue/weights.ts";
import { DEFAULT_RULES } from "../../rules/rule-set.ts";
import type { Values } from "../../training/spsa.ts";
import { type JobKind, whole } from "./kind.ts";
import { OPENING } from "./match.ts";

export const MAX_TUNING_NODES = 10_000_000;
export const MARGIN_NAME: v.GenericSchema<string> = v.picklist(Object.keys(DEFAULT_TUNING));

export interface TuneInput {
  /** The margins in which each player departs from the default. */
  players: readonly [Values, Values];
  opening: Opening;
  nodes: number;
}

const MARGINS = v.record(MARGIN_NAME, whole(0, 30_000));
const RULES = { ...DEFAULT_RULES, adjudicate: true, marginMs: 0, patienceMs: 3_600_000 };
const HASH_MB = 4;

let weights: Weights | undefined;

/** Plays an opening from both sides, and returns the first player's wins less its losses. */
export const tuneJob: JobKind<TuneInput, number> = {
  name: "tune",
  input: v.strictObject({
    players: v.strictTuple([MARGINS, MARGINS]),
    opening: OPENING,
    nodes: whole(1, MAX_TUNING_NODES),
  }),
  result: whole(-2, 2),
  usesNetwork: true,
  async run({ players, opening, nodes }, { network }) {
    weights ??= loadWeights(network, 2);
    const common = weights;
    const player = (margins: Values, seat: number): Player => {
      const engine = new Engine({
        network,
        shared: { weights: common, seat },
        hashMb: HASH_MB,
        tuning: { ...DEFAULT_TUNING, ...margins },
      });
      return { limits: { nodes }, engine: { ask: async (request) => engine.search(request) } };
    };
    const redLead = async (red: Values, black: Values): Promise<number> => {
      const { result } = await playMatchGame(
        { red: player(red, 0), black: player(black, 1) },
        opening,
        RULES,
      );
      return ["0-1", "1/2-1/2", "1-0"].indexOf(result) - 1;
    };
    return (await redLead(players[0], players[1])) - (await redLead(players[1], players[0]));
  },
};
