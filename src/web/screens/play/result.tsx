import type { VNode } from "preact";
import type { Outcome } from "../../../game/live.ts";
import type { Cycle } from "../../../rules/verdict.ts";
import { t } from "../../i18n/locale.ts";
import { notation } from "../../i18n/moves.ts";
import { describeOffence, describeVerdict, explainVerdict } from "../../i18n/verdict.ts";
import { Icon } from "../../ui/icon.tsx";
import { useAnalysisLink } from "./analysis-link.ts";
import type { Session } from "./session.ts";

/** Each check or chase of a repetition. Choosing one shows its attacker and victim on the board. */
function Evidence({ session, cycle }: { session: Session; cycle: Cycle }): VNode {
  const { game } = session.live;
  const line = game.lineThrough();
  const shown = session.viewed.value ?? game.cursor;
  const entries = [cycle.red, cycle.black]
    .flatMap(({ kind, offences }) =>
      offences.map((offence) => ({ kind, offence, node: line[offence.ply - 1] })),
    )
    .sort((a, b) => a.node.ply - b.node.ply);
  return (
    <div class="play-evidence">
      {entries.map(({ kind, offence, node }) => (
        <button
          key={node.id}
          type="button"
          aria-current={node === shown ? "step" : undefined}
          onClick={() => session.view(node)}
        >
          <strong>
            {game.turnOf(node).moveNumber}. {game.nameOf(node, notation.value)}
          </strong>
          <span>{describeOffence(kind, offence)}</span>
        </button>
      ))}
    </div>
  );
}

/** How the game ended and why, and the way on to its review. */
export function Result({ session, outcome }: { session: Session; outcome: Outcome }): VNode {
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
      <p class="play-reason small muted">{explainVerdict(outcome)}</p>
      {outcome.cycle && <Evidence session={session} cycle={outcome.cycle} />}
    </>
  );
}
