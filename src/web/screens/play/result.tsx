import type { VNode } from "preact";
import type { Cycle } from "../../../rules/verdict.ts";
import { t } from "../../i18n/locale.ts";
import { notation } from "../../i18n/moves.ts";
import { describeOffence, describeVerdict, explainVerdict, type Outcome } from "../../i18n/verdict.ts";
import { gameLink } from "../../routes/links.ts";
import { Icon } from "../../ui/icon.tsx";
import type { Session } from "./session.ts";

/** Each check or chase of a repetition. Choosing one shows its attacker and victim on the board. */
function Evidence({ session, cycle }: { session: Session; cycle: Cycle }): VNode {
  const { game } = session.match;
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
  const { ref, orientation, match } = session.sitting;
  const flip = orientation === "black";
  return (
    <section class="section play-result">
      <div class="play-result-text">
        <span class="play-score">{outcome.result.replaceAll("1/2", "½").replace("-", "–")}</span>
        <div class="grow">
          <h2>{describeVerdict(outcome)}</h2>
          <p class="small muted">{explainVerdict(outcome)}</p>
        </div>
      </div>
      {outcome.cycle && <Evidence session={session} cycle={outcome.cycle} />}
      {ref && (
        <div class="play-pair">
          <a class="button primary" href={gameLink(ref.id, { review: true, flip })}>
            <Icon name="search" />
            {t.play.review}
          </a>
          <a class="button" href={gameLink(ref.id, { ply: match.game.cursor.ply, flip })}>
            <Icon name="analysis" />
            {t.play.analyse}
          </a>
        </div>
      )}
    </section>
  );
}
