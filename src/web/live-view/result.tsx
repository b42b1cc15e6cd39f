import type { VNode } from "preact";
import type { Outcome } from "../../game/live.ts";
import { t } from "../i18n/locale.ts";
import { describeOtherwise, describeVerdict, explainVerdict } from "../i18n/verdict.ts";
import { Icon } from "../ui/icon.tsx";
import { useAnalysisLink } from "./analysis-link.ts";
import { MateName } from "./coaching.tsx";
import { CycleMoves } from "./cycle-moves.tsx";
import { type LiveView, showNode } from "./view.ts";

/** How the game ended and why, and the way on to its review. */
export function Result({ session, outcome }: { session: LiveView; outcome: Outcome }): VNode {
  const { game } = session.live;
  const linkTo = useAnalysisLink(session);
  return (
    <>
      <section class="section prompt play-result">
        <div class="play-result-text">
          <span class="play-score">{outcome.result.replaceAll("1/2", "½").replace("-", "–")}</span>
          <h2 class="grow">{describeVerdict(outcome)}</h2>
        </div>
        <div class="play-pair">
          <a class="button primary" href={linkTo({ review: true })}>
            <Icon name="search" />
            {t.play.review}
          </a>
          <a class="button" href={linkTo({ ply: session.live.game.cursor.ply })}>
            <Icon name="analysis" />
            {t.play.analyse}
          </a>
        </div>
      </section>
      <p class="play-reason small muted">
        {outcome.reason === "checkmate" && <MateName game={game} />}
        {explainVerdict(outcome, session.live.clock)} {describeOtherwise(outcome)}
      </p>
      {outcome.cycle && (
        <CycleMoves
          live={session.live}
          outcome={outcome}
          cycle={outcome.cycle}
          shownPly={(session.viewed.value ?? game.cursor).ply}
          onShow={(ply) => showNode(session, game.lineThrough()[ply - 1])}
        />
      )}
    </>
  );
}
