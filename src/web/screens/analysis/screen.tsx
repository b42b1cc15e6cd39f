import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { INITIAL_FEN } from "../../../notation/fen.ts";
import { t } from "../../i18n/locale.ts";
import { gameLink, positionLink } from "../../routes/links.ts";
import { href, type ScreenProps } from "../../routes/router.ts";
import { libraryVersion } from "../../storage/status.ts";
import { Notice } from "../../ui/feedback.tsx";
import { Page } from "../../ui/layout.tsx";
import { AnalysisBoard } from "./analysis-board.tsx";
import { idOf, loadStudy, type Unopened } from "./load.ts";
import { Study } from "./study.ts";

function NotOpened({ message, fen, comment }: Unopened): VNode {
  return (
    <Page narrow>
      <Notice tone="warn">{message}</Notice>
      {comment && <p class="card analysis-prose">{comment}</p>}
      <div class="row">
        {fen && (
          <a class="button" href={href("editor", { fen })}>
            {t.analysis.editPosition}
          </a>
        )}
        <a class="button" href={positionLink(INITIAL_FEN)}>
          {t.analysis.newAnalysis}
        </a>
      </div>
    </Page>
  );
}

/** Keeps the address on the game, and holds a reload back until the game is on the disk. */
function Bookmark({ study }: { study: Study }): null {
  // A save that had to make a copy changes the game's id, and announces a change.
  void libraryVersion.value;
  const id = idOf(study);
  useEffect(() => {
    // The router is not told: it would load the game that is already here.
    const shown = location.hash.startsWith(href("analysis"));
    if (shown && id && location.hash !== gameLink(id)) history.replaceState(null, "", gameLink(id));
  }, [id]);
  useEffect(() => {
    const flush = (): void => study.flush();
    const holdBack = (event: BeforeUnloadEvent): void => {
      flush();
      if (!study.isSaving) return;
      event.preventDefault();
      // Chrome heeds only this before version 119.
      event.returnValue = true;
    };
    document.addEventListener("visibilitychange", flush);
    addEventListener("beforeunload", holdBack);
    return () => {
      document.removeEventListener("visibilitychange", flush);
      removeEventListener("beforeunload", holdBack);
      flush();
    };
  }, [study]);
  return null;
}

let visits = 0;

export function Screen({ params }: ScreenProps): VNode | null {
  const [shown, setShown] = useState<{ study: Study | Unopened; review: boolean; visit: number } | Error>();
  useEffect(() => {
    const visit = ++visits;
    loadStudy(params).then(
      (study) => visit === visits && setShown({ study, review: params.has("review"), visit }),
      setShown,
    );
  }, [params]);
  if (shown instanceof Error) throw shown;
  if (!shown) return null;
  const { study, review, visit } = shown;
  if (!(study instanceof Study)) return <NotOpened {...study} />;
  return (
    <>
      <Bookmark key={`mark ${visit}`} study={study} />
      <AnalysisBoard key={visit} study={study} reviewAtOnce={review} />
    </>
  );
}
