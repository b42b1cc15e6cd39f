import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { parseFen } from "../../../notation/fen.ts";
import { ROLES } from "../../../rules/codes.ts";
import type { Color } from "../../../rules/types.ts";
import { tableRevision } from "../../engine/client.ts";
import { UserPiece } from "../../game-view/look.tsx";
import { t } from "../../i18n/locale.ts";
import { href } from "../../routes/router.ts";
import { solvedKeys } from "../../storage/progress.ts";
import { deleteTable, listTables, type TableListing } from "../../storage/tables.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/layout.tsx";
import { GROUPS, STUDIES, type Study, solvedKey } from "./catalogue.ts";

function Forces({ study, color }: { study: Study; color: Color }): VNode {
  const pieces = parseFen(study.fen).pieces.filter((piece) => piece.color === color);
  return (
    <span class="endgame-side">
      {pieces
        .sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role))
        .map((piece) => (
          <UserPiece key={piece.square} piece={piece} />
        ))}
    </span>
  );
}

function StoredTables(): VNode | null {
  const [tables, setTables] = useState<TableListing[]>([]);
  useEffect(() => void listTables().then(setTables), []);
  if (tables.length === 0) return null;

  async function removeAll(): Promise<void> {
    await Promise.allSettled(tables.map(({ name }) => deleteTable(name)));
    tableRevision.value++;
    setTables(await listTables());
  }

  const megabytes = tables.reduce((sum, { size }) => sum + size, 0) / 1e6;
  return (
    <div class="row">
      <span class="muted small">{t.endgames.stored(tables.length, Math.max(0.1, megabytes).toFixed(1))}</span>
      <Button small kind="quiet" icon="trash" onClick={removeAll}>
        {t.endgames.removeTables}
      </Button>
    </div>
  );
}

export function StudyList(): VNode {
  const [solved, setSolved] = useState<ReadonlySet<string>>(new Set());
  useEffect(() => void solvedKeys().then(setSolved), []);
  const isSolved = (study: Study): boolean => solved.has(solvedKey(study));
  return (
    <Page>
      <div class="row">
        <h1 class="grow endgame-title">{t.endgames.title}</h1>
        <span class="muted numeric">
          {t.endgames.passedCount(STUDIES.filter(isSolved).length, STUDIES.length)}
        </span>
      </div>
      <p class="muted">{t.endgames.introduction}</p>
      {GROUPS.map((group) => (
        <section key={group} class="stack endgame-group">
          <h2>{t.endgames.groups[group]}</h2>
          <div class="endgame-studies">
            {STUDIES.filter((study) => study.group === group).map((study) => (
              <a key={study.id} class="card endgame-study" href={href("endgames", { study: study.id })}>
                <span class="endgame-forces" aria-hidden="true">
                  <Forces study={study} color="red" />
                  <Forces study={study} color="black" />
                </span>
                <span>{t.endgames.studies[study.id]}</span>
                {isSolved(study) && (
                  <span class="endgame-passed" role="img" aria-label={t.endgames.passed}>
                    <Icon name="check" />
                  </span>
                )}
              </a>
            ))}
          </div>
        </section>
      ))}
      <StoredTables />
    </Page>
  );
}
