import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { findPuzzle, puzzlesOf } from "../../../learn/puzzles/bank.ts";
import { choosePuzzle, currentRating, formatRating } from "../../../learn/puzzles/rating.ts";
import type { Theme } from "../../../learn/puzzles/themes.ts";
import { themeTitle } from "../../game-view/theme-title.ts";
import { t } from "../../i18n/locale.ts";
import { href, replaceRoute } from "../../routes/router.ts";
import { useStored } from "../../storage/use-stored.ts";
import { BankSolver } from "./bank-solver.tsx";
import { SetEnd, SetHeading } from "./set-frame.tsx";
import { isFresh, keyOf, loadStanding } from "./standing.ts";

/** Puzzles near the user's rating, one after another. The address names the current one, so a reload keeps it. */
export function Rated({ theme, code }: { theme?: Theme; code: string | null }): VNode | null {
  const standing = useStored("standing", loadStanding);
  const met = useRef(new Set<string>()).current;
  const [exhausted, setExhausted] = useState(false);
  const puzzles = puzzlesOf(theme);
  const puzzle = findPuzzle(code ?? "");
  const go = (id?: string): void => replaceRoute("drills", theme ? { theme, id } : { set: "rated", id });

  useEffect(() => {
    if (puzzle) {
      met.add(puzzle.id);
      return;
    }
    let wanted = true;
    void loadStanding().then((now) => {
      // New puzzles come first, and then those that were given up.
      const open = puzzles.filter((each) => !met.has(each.id) && !now.solved.has(keyOf(each)));
      const fresh = open.filter((each) => isFresh(each, now));
      const { rating } = currentRating(now.tries.values());
      const next = choosePuzzle(fresh.length > 0 ? fresh : open, rating, Math.random);
      if (!wanted) return;
      setExhausted(!next);
      if (next) go(next.code);
    });
    return () => {
      wanted = false;
    };
  }, [puzzle]);

  // The last puzzle stays on the board until the next has been chosen.
  const shown = useRef(puzzle);
  shown.current = puzzle ?? shown.current;
  if (!standing) return null;
  if (exhausted && !puzzle) {
    const solved = puzzles.filter((each) => standing.solved.has(keyOf(each))).length;
    return <SetEnd>{t.drills.solvedOf(solved, puzzles.length)}</SetEnd>;
  }
  if (!shown.current) return null;
  const rating = formatRating(currentRating(standing.tries.values()));
  return (
    <BankSolver
      key={shown.current.id}
      puzzle={shown.current}
      heading={
        <SetHeading name={theme ? themeTitle(theme) : t.drills.rated}>
          <a class="numeric" href={href("progress")}>
            {t.drills.rating(rating)}
          </a>
        </SetHeading>
      }
      onNext={() => go()}
    />
  );
}
