import "./first-visit.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PieceSet } from "../../../diagram/piece-art.ts";
import { INITIAL_FEN } from "../../../notation/fen.ts";
import { ROLES } from "../../../rules/codes.ts";
import { PieceArt } from "../../board/art.tsx";
import { userLook } from "../../game-view/look.tsx";
import { locale, t } from "../../i18n/locale.ts";
import { navigate } from "../../routes/router.ts";
import { newcomer } from "../../settings/first-visit.ts";
import { settings } from "../../settings/settings.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Select } from "../../ui/inputs.tsx";
import { onceATap } from "../../ui/second-tap.ts";
import { DEFAULT_LEVEL, lastChoices, setupOf } from "./choices.ts";
import type { Session } from "./session.ts";

const PIECE_SETS = ["pictures", "traditional", "simplified"] as const;
/** The level for each of `t.learn.experiences`. */
const LEVELS = [1, DEFAULT_LEVEL, 6, 9];

function Questions({
  knowsRules,
  session,
  onClose,
}: {
  knowsRules: boolean;
  session: Session;
  onClose(): void;
}): VNode {
  // Whoever reads Chinese or has played before can tell the characters apart.
  const reads = knowsRules || locale.value.startsWith("zh");
  const [pieces, setPieces] = useState<PieceSet>(reads ? userLook.value.pieceSet : "pictures");
  const [level, setLevel] = useState(knowsRules ? DEFAULT_LEVEL : LEVELS[0]);

  function begin(): void {
    if (pieces !== userLook.value.pieceSet) settings.pieceSet.value = pieces;
    lastChoices.value = { ...lastChoices.value, players: { red: "human", black: level } };
    session.start(setupOf(INITIAL_FEN, lastChoices.value));
    newcomer.value = false;
    if (!knowsRules) navigate("learn", { lesson: "board" });
  }

  const action = (
    <Button kind="primary" onClick={onceATap(begin)}>
      {knowsRules ? t.learn.playAt(level) : t.learn.firstLesson}
    </Button>
  );
  return (
    <Dialog title={t.learn.welcome} onClose={onClose} actions={action}>
      <fieldset class="piece-sets">
        <legend class="field-label">{t.learn.whichPieces}</legend>
        {PIECE_SETS.map((set) => (
          <label key={set}>
            <input type="radio" name="pieces" checked={set === pieces} onChange={() => setPieces(set)} />
            <span class="grow">{t.settings.pieceSets[set]}</span>
            <span class="piece-set">
              {ROLES.map((role, index) => (
                <PieceArt key={role} piece={{ color: index % 2 ? "black" : "red", role }} set={set} />
              ))}
            </span>
          </label>
        ))}
      </fieldset>
      {knowsRules && (
        <Select
          label={t.learn.howWell}
          value={level}
          options={LEVELS.map((each, index) => [each, t.learn.experiences[index]])}
          onChange={setLevel}
        />
      )}
    </Dialog>
  );
}

/** Asks a newcomer whether they know the rules. It stands beside the board, which can be used without answering. */
export function FirstVisit({ session }: { session: Session }): VNode | null {
  const [knowsRules, setKnowsRules] = useState<boolean>();
  const begun = session.live.game.root.children.length > 0;
  const dismiss = (): void => {
    newcomer.value = false;
  };
  useEffect(() => {
    if (begun) dismiss();
  }, [begun]);
  if (!newcomer.value || begun) return null;
  return (
    <div class="section first-visit">
      <h2>{t.learn.knowRules}</h2>
      <IconButton icon="close" label={t.learn.notNow} onClick={onceATap(dismiss)} />
      <div class="row">
        <Button kind="primary" onClick={onceATap(() => setKnowsRules(false))}>
          {t.learn.teachMe}
        </Button>
        <Button onClick={onceATap(() => setKnowsRules(true))}>{t.learn.iKnow}</Button>
      </div>
      {knowsRules !== undefined && (
        <Questions knowsRules={knowsRules} session={session} onClose={() => setKnowsRules(undefined)} />
      )}
    </div>
  );
}
