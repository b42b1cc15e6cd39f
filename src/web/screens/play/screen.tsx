import "../../live-view/live-view.css";
import "./play.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { InputError } from "../../../base/errors.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../../../engine/types.ts";
import type { LiveGame } from "../../../game/live.ts";
import { formatFen, INITIAL_FEN, parseFen } from "../../../notation/fen.ts";
import { parseMoves } from "../../../notation/moves.ts";
import { Referee } from "../../../rules/referee.ts";
import { type Color, opposite } from "../../../rules/types.ts";
import { warmEngine } from "../../engine/client.ts";
import { OpeningName } from "../../explorer/opening-name.tsx";
import { describeFault } from "../../i18n/faults.ts";
import { locale, t } from "../../i18n/locale.ts";
import { ResignDialog } from "../../live-view/dialogs.tsx";
import { GameBoard } from "../../live-view/game-board.tsx";
import { MoveEntry } from "../../live-view/move-entry.tsx";
import { MoveList } from "../../live-view/move-list.tsx";
import { PlayerStrip } from "../../live-view/player-strip.tsx";
import { replaceRoute, type ScreenProps } from "../../routes/router.ts";
import { settings } from "../../settings/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Empty } from "../../ui/feedback.tsx";
import { BoardLayout } from "../../ui/layout.tsx";
import { toast } from "../../ui/toast.tsx";
import { Actions, Toolbar } from "./actions.tsx";
import { type Choices, DEFAULT_LEVEL, lastChoices, setupOf } from "./choices.ts";
import { type DialogName, DrawDialog, PlayersDialog } from "./dialogs.tsx";
import { FirstVisit } from "./first-visit.tsx";
import { FriendGamesLink } from "./friend-fields.tsx";
import { NewGameDialog } from "./new-game.tsx";
import { Session } from "./session.ts";
import { Status } from "./status.tsx";

// One game for the life of the page, which waits while other screens are shown.
const session = new Session(window, setupOf(INITIAL_FEN, lastChoices.peek()));

/** The position that a link asks to play on from. A bad FEN is left for the dialog to explain. */
function linkedFen(params: URLSearchParams): string | undefined {
  const fen = params.get("fen") ?? undefined;
  const moves = params
    .get("moves")
    ?.split(/[,\s]+/)
    .filter(Boolean);
  if (!moves) return fen;
  try {
    const start = parseFen(fen ?? INITIAL_FEN);
    return formatFen(new Referee(start, parseMoves(start, moves)).position);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    toast(t.play.badPosition(describeFault(error)));
    return fen;
  }
}

/** A link may name a level. One from a player's page seats the computer on that player's side. */
function linkedOpponent(params: URLSearchParams): Partial<Choices> | undefined {
  const openingsOf = params.get("openings");
  const named = Number(params.get("level"));
  const isLevel = Number.isInteger(named) && named >= MIN_LEVEL && named <= MAX_LEVEL;
  if (!openingsOf && !isLevel) return undefined;
  const level = isLevel
    ? named
    : (Object.values(lastChoices.peek().players).find((choice) => choice !== "human") ?? DEFAULT_LEVEL);
  return {
    openingsOf: openingsOf || undefined,
    players: params.get("side") === "red" ? { red: level, black: "human" } : { red: "human", black: level },
  };
}

function nameOf({ players, people }: LiveGame, color: Color): string {
  const player = players[color];
  if (player.kind === "person") return people.length === 1 ? t.play.you : t.common.colors[color];
  const { level, openingsOf, engine } = player;
  return (engine ?? t.play.computerAt(level)) + (openingsOf ? ` · ${t.openings.imitating(openingsOf)}` : "");
}

function Welcome(): VNode {
  const offerPictures = !locale.value.startsWith("zh") && settings.pieceSet.value !== "pictures";
  return (
    <Empty icon="play">
      <p>{t.play.welcome}</p>
      {offerPictures && (
        <Button
          small
          onClick={() => {
            settings.pieceSet.value = "pictures";
          }}
        >
          {t.play.usePictures}
        </Button>
      )}
    </Empty>
  );
}

export function Screen({ params }: ScreenProps): VNode {
  const [dialog, setDialog] = useState<DialogName>();
  const linked = useMemo(() => linkedFen(params), [params]);
  const opponent = linkedOpponent(params);
  const inviting = params.has("friend");
  const addressed = linked !== undefined || opponent !== undefined || inviting;
  const choosing = dialog === "new" || addressed;
  useLayoutEffect(() => {
    if (choosing) return;
    session.setShown(true);
    return () => session.setShown(false);
  }, [choosing]);

  const { live, orientation } = session.sitting;
  const computerPlays = live.people.length < 2;
  useEffect(() => {
    if (computerPlays) warmEngine();
  }, [computerPlays]);
  // A question about the game lapses when it ends, or goes on in another tab.
  const lapsed = session.elsewhere || live.outcome !== undefined;
  useLayoutEffect(() => {
    if (lapsed) setDialog((open) => (open === "new" ? open : undefined));
  }, [lapsed]);
  const shown = live.game.positionAt(session.viewed.value ?? live.game.cursor);
  const hint = session.hint.value;
  const strip = (color: Color): VNode => (
    <PlayerStrip session={session} color={color} name={nameOf(live, color)} shown={shown} />
  );
  const close = (): void => {
    setDialog(undefined);
    if (addressed) replaceRoute("play");
  };
  return (
    <>
      <BoardLayout
        board={<GameBoard session={session} shown={shown} hint={hint === true ? undefined : hint} />}
        above={strip(opposite(orientation))}
        below={strip(orientation)}
        prompting={Boolean(
          live.outcome || live.warning || session.elsewhere || session.computer.failure.value,
        )}
        controls={<Actions session={session} open={setDialog} />}
      >
        {String(params) === "" && <FirstVisit session={session} />}
        <FriendGamesLink />
        <Status session={session} />
        <Toolbar session={session} open={setDialog} />
        <OpeningName fen={formatFen(live.game.start)} moves={live.game.movesTo(session.viewed.value)} />
        {live.game.cursor.ply > 0 ? <MoveList session={session} /> : <Welcome />}
        {live.people.length > 0 && !live.outcome && !session.elsewhere && <MoveEntry session={session} />}
      </BoardLayout>
      {choosing && (
        <NewGameDialog
          key={linked}
          fen={linked ?? formatFen(shown)}
          fromPosition={linked !== undefined}
          preset={opponent}
          inviting={inviting}
          onStart={(setup) => {
            session.start(setup);
            close();
          }}
          onClose={close}
        />
      )}
      {dialog === "players" && <PlayersDialog session={session} onClose={close} />}
      {dialog === "resign" && (
        <ResignDialog
          loser={live.speaker}
          onResign={() => session.act((game, nowMs) => game.resign(live.speaker, nowMs))}
          onClose={close}
        />
      )}
      {live.drawOffer && live.people.length === 2 && !session.elsewhere && !choosing && (
        <DrawDialog session={session} from={live.drawOffer} />
      )}
    </>
  );
}
