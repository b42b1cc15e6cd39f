import * as v from "valibot";
import { InputError } from "../../base/errors.ts";
import { MATCH_ENDINGS, type Opening, type Player, playMatchGame } from "../../match/game.ts";
import { MAX_OPENING_PLIES } from "../../match/openings.ts";
import { EngineClient } from "../../protocol/client.ts";
import { type RuleBookName, rulesSchema } from "../../rules/rule-set.ts";
import { type Color, winFor } from "../../rules/types.ts";
import { EngineProcess, resolveEngine } from "../engine-process.ts";
import { commandOf, type JobContext, type JobKind, whole } from "./kind.ts";

const DAY_MS = 86_400_000;
const text = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));

const ENTRANT = v.strictObject({
  /** On the user's own machine, a command. On a worker, only a name from the worker's own list. */
  engine: text(4096),
  protocol: v.optional(v.picklist(["uci", "ucci"])),
  ranks: v.optional(v.picklist(["0-9", "1-10"])),
  options: v.pipe(v.record(text(100), text(4096)), v.maxEntries(100)),
  limits: v.strictObject({
    moveTimeMs: v.optional(whole(1, DAY_MS)),
    nodes: v.optional(whole(1, 1e15)),
    depth: v.optional(whole(1, 250)),
    clock: v.optional(v.strictObject({ remainingMs: whole(1, DAY_MS), incrementMs: whole(0, DAY_MS) })),
  }),
});

export const OPENING: v.GenericSchema<Opening> = v.strictObject({
  fen: text(400),
  moves: v.pipe(v.array(text(4)), v.maxLength(MAX_OPENING_PLIES)),
});

const INPUT = v.strictObject({
  entrants: v.strictTuple([ENTRANT, ENTRANT]),
  /** Which of the two has Red. */
  red: v.picklist([0, 1]),
  opening: OPENING,
  rules: v.strictObject({
    // A checkpoint is known by its jobs, so they name the rule book only if it is not the default.
    ruleBook: v.optional(v.unwrap(rulesSchema.entries.ruleBook)),
    // Every game on a shared worker must come to an end.
    repetitions: v.pipe(rulesSchema.entries.repetitions, v.maxValue(10)),
    noCaptureMoves: v.pipe(rulesSchema.entries.noCaptureMoves, v.maxValue(1000)),
    adjudicate: v.boolean(),
    marginMs: whole(0, DAY_MS),
    patienceMs: whole(0, DAY_MS),
  }),
});

const optionalNumber = v.optional(v.number());
const RESULT = v.object({
  result: v.picklist(["1-0", "0-1", "1/2-1/2"]),
  ending: v.picklist(MATCH_ENDINGS),
  detail: v.optional(v.string()),
  moves: v.array(
    v.object({
      move: text(4),
      timeMs: v.number(),
      cp: optionalNumber,
      depth: optionalNumber,
      nodes: optionalNumber,
    }),
  ),
});

export type Entrant = v.InferOutput<typeof ENTRANT>;
export type MatchJob = v.InferOutput<typeof INPUT>;

interface Seat {
  /** The settings that the engine was started with. */
  key: string;
  process: EngineProcess;
  client: EngineClient;
}

/** This thread's two engines, kept between games so that they start, and warm up, only once. */
const seats: (Seat | undefined)[] = [];

/** An engine that is ready for a new game. One that cannot even start is the user's to mend, not a loser. */
async function takeSeat(
  place: number,
  entrant: Entrant,
  ruleBook: RuleBookName | undefined,
  context: JobContext,
): Promise<EngineClient> {
  const key = JSON.stringify({ ...entrant, limits: undefined, ruleBook });
  const kept = seats[place];
  if (kept?.key === key && kept.process.alive) {
    try {
      await kept.client.newGame();
      return kept.client;
    } catch {
      // It has died or hung since its last move, and is replaced.
    }
  }
  kept?.process.kill();
  let process: EngineProcess | undefined;
  try {
    const command = commandOf(entrant.engine, context);
    process = new EngineProcess(resolveEngine(command));
    const client = new EngineClient(process);
    const ours = command === "qiju";
    await client.start({
      ...entrant,
      protocol: entrant.protocol ?? (ours ? "uci" : undefined),
      ruleBook,
      refuseText: context.offeredEngines !== "any",
      ownOptions: ours && context.networkPath ? { EvalFile: context.networkPath } : {},
    });
    await client.newGame();
    seats[place] = { key, process, client };
    return client;
  } catch (error) {
    process?.kill();
    throw new InputError("match.engine", `${entrant.engine} cannot play: ${(error as Error).message}`);
  }
}

/** One game between two engines. */
export const matchJob: JobKind<MatchJob, v.InferOutput<typeof RESULT>> = {
  name: "match",
  input: INPUT,
  result: RESULT,
  usesNetwork: true,
  async run({ entrants, red, opening, rules }, context) {
    const places: Record<Color, number> = { red, black: 1 - red };
    const seat = async (color: Color): Promise<Player> => {
      const entrant = entrants[places[color]];
      return {
        limits: entrant.limits,
        engine: await takeSeat(places[color], entrant, rules.ruleBook, context),
      };
    };
    const game = await playMatchGame({ red: await seat("red"), black: await seat("black") }, opening, rules);
    // After a forfeit the loser may still be thinking, or be broken in some other way.
    if (game.detail && game.ending !== "resignation") {
      seats[places[game.result === winFor("red") ? "black" : "red"]]?.process.kill();
    }
    return game;
  },
};
