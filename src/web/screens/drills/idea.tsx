import type { VNode } from "preact";
import { lessonFor } from "../../../learn/lessons/catalogue.ts";
import type { Idea } from "../../../learn/puzzles/idea.ts";
import { motifTitle } from "../../../motifs/names.ts";
import { type Color, opposite } from "../../../rules/types.ts";
import { locale, t } from "../../i18n/locale.ts";
import { lessonLink } from "../../routes/links.ts";

function sentenceOf({ prize, danger }: Idea, solver: Color): string | undefined {
  if (danger === "check" || danger === "mate") return t.drills.dangers[danger];
  if (danger) return t.drills.dangers.piece(t.common.pieces[solver][danger]);
  return prize && t.drills.wins(t.common.pieces[opposite(solver)][prize]);
}

/** What a solution was about. Each name leads to its lesson. */
export function IdeaText({ idea, solver }: { idea: Idea; solver: Color }): VNode | null {
  const sentence = sentenceOf(idea, solver);
  const names = idea.motifs.map(({ name }) => name);
  if (!sentence && names.length === 0) return null;
  return (
    <p class="drill-idea">
      {names.length > 0 && <strong>{idea.prize ? t.drills.theIdea : t.drills.theMate}</strong>}
      {names.map((name) => (
        <a key={name} href={lessonLink(lessonFor(name) ?? "checkmate")}>
          {motifTitle(name, locale.value)}
        </a>
      ))}
      {sentence && <span>{sentence}</span>}
    </p>
  );
}
