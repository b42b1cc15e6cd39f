import { database } from "./database.ts";
import { type Pager, transact } from "./pager.ts";
import type { GameSummary } from "./schema.ts";
import { amend } from "./store.ts";

/** Up to this many games are looked up; for more, a pass over all the pages is quicker. */
const FEW = 500;
/** Pages in one transaction. The screen can be drawn between two. */
const STEP = 10;

/** Gives back the very same object to leave a game alone, and nothing to destroy it. */
type Change = (game: GameSummary) => GameSummary | undefined;

async function refileStored(ids: readonly string[] | undefined, change: Change): Promise<void> {
  const connection = await database();
  const lookUp = (pager: Pager): Promise<(number | undefined)[]> =>
    ids && ids.length <= FEW
      ? Promise.all(ids.map((id) => pager.pageOf(id)))
      : pager.transaction.objectStore("heads").getAllKeys();
  const pages = [...new Set(await transact(connection, "readonly", lookUp))].filter(
    (page) => page !== undefined,
  );
  const editPage = (pager: Pager, page: number): Promise<void> =>
    pager.edit(page, (game) => {
      const summary = change(game.summary);
      if (!summary) pager.send(pager.transaction.objectStore("records").delete(`review/${game.summary.id}`));
      return summary === game.summary ? game : summary && { ...game, summary };
    });
  for (let at = 0; at < pages.length; at += STEP) {
    await transact(connection, "readwrite", (pager) =>
      Promise.all(pages.slice(at, at + STEP).map((page) => editPage(pager, page))),
    );
  }
}

/** Changes where some games, or all, are filed. */
export function refile(ids: readonly string[] | undefined, change: Change): Promise<void> {
  const wanted = ids && new Set(ids);
  const narrowed: Change = (game) => (wanted?.has(game.id) === false ? game : change(game));
  return amend(
    (games) => {
      for (const [id, game] of games) {
        const summary = narrowed(game.summary);
        if (!summary) games.delete(id);
        else if (summary !== game.summary) games.set(id, { ...game, summary });
      }
    },
    () => refileStored(ids, narrowed),
  );
}
