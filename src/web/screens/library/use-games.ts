import { useEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "../../../base/particulars.ts";
import { findGames } from "../../storage/library.ts";
import type { GameFilter, GamePage, Sorting } from "../../storage/query.ts";
import type { GameSummary } from "../../storage/schema.ts";
import { libraryVersion } from "../../storage/status.ts";

/** Three of these are held, around the rows in view. */
const PAGE = 50;

export interface FoundGames {
  /** Names the search that these games answer, which lags behind typing. Absent before the first answer. */
  key?: string;
  /** The answer is not yet that of the latest search. */
  stale: boolean;
  total: number;
  refusal?: Fault;
  /** `undefined` while the row is fetched, which asking for it brings about. */
  at(index: number): GameSummary | undefined;
}

/** The games of a search, of which only those near the rows in view are fetched, and again after any change. */
export function useGames(filter: GameFilter, sorting: Sorting): FoundGames {
  const key = JSON.stringify([filter, sorting]);
  const [answer, setAnswer] = useState<GamePage & { key: string; refusal?: Fault }>();
  const [wanted, setWanted] = useState({ key, page: 0 });
  const page = wanted.key === key ? wanted.page : 0;
  const version = libraryVersion.value;
  // One question at a time, so that fast typing or scrolling leaves no queue behind.
  const asking = useRef<Promise<unknown>>(Promise.resolve());
  useEffect(() => {
    let current = true;
    asking.current = asking.current.then(async () => {
      if (!current) return;
      const found = await findGames(filter, sorting, Math.max(0, page - 1) * PAGE, 3 * PAGE).catch(
        ({ message }: Error) => ({ refusal: { code: "failed", message } }),
      );
      if (current) setAnswer({ key, total: 0, offset: 0, games: [], ...found });
    });
    return () => {
      current = false;
    };
  }, [key, page, version]);
  return {
    key: answer?.key,
    stale: answer?.key !== key,
    total: answer?.total ?? 0,
    refusal: answer?.refusal,
    at(index): GameSummary | undefined {
      const game = answer?.games[index - answer.offset];
      const needed = Math.floor(index / PAGE);
      if (!game && answer?.key === key && Math.abs(needed - page) > 1) setWanted({ key, page: needed });
      return game;
    },
  };
}
