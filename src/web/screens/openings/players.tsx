import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { INITIAL_FEN } from "../../../notation/fen.ts";
import { eccoFamily, eccoName } from "../../../openings/ecco/names.ts";
import { emptyScore, type Score } from "../../../openings/tally.ts";
import { COLORS } from "../../../rules/codes.ts";
import type { Color } from "../../../rules/types.ts";
import { ResultsBar } from "../../explorer/results-bar.tsx";
import { gamesLink, source } from "../../explorer/source.ts";
import { figure, locale, t } from "../../i18n/locale.ts";
import { positionLink } from "../../routes/links.ts";
import { href } from "../../routes/router.ts";
import { complete, openingScores } from "../../storage/library.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Empty, Progress } from "../../ui/feedback.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/layout.tsx";

/** The library's commonest players, or those whose names hold a text. */
export function Players(): VNode {
  const [text, setText] = useState("");
  const names = useStored(text, () => complete("player", text));
  return (
    <section class="card stack" aria-label={t.openings.players}>
      <input
        class="input"
        type="search"
        aria-label={t.openings.findPlayer}
        placeholder={t.openings.findPlayer}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {!names && <Progress label={t.common.loading} />}
      {names?.length === 0 && (
        <p class="muted">
          {text.trim() ? t.openings.noSuchPlayer : t.openings.playersPitch}{" "}
          <a href={href("library")}>{t.shell.screens.library}</a>
        </p>
      )}
      <div class="row">
        {names?.map(([player, games]) => (
          <a key={player} class="button openings-player" href={href("openings", { player })}>
            <span class="truncate">{player}</span> <span class="muted small numeric">{figure(games)}</span>
          </a>
        ))}
      </div>
    </section>
  );
}

/** The player's points, of the games that have a result. */
function pointsText({ redWins, draws, blackWins }: Score, side: Color): string {
  const decided = redWins + draws + blackWins;
  return decided === 0
    ? "–"
    : `${Math.round((100 * ((side === "red" ? redWins : blackWins) + draws / 2)) / decided)}%`;
}

type Scores = readonly (readonly [code: string, score: Score])[];

function sumOf(scores: Scores): Score {
  const total = emptyScore();
  for (const [, score] of scores) {
    for (const column of Object.keys(total) as (keyof Score)[]) total[column] += score[column];
  }
  return total;
}

function Figures({ score, side }: { score: Score; side: Color }): VNode {
  return (
    <>
      <span class="muted small numeric">{t.library.games(score.games)}</span>
      <ResultsBar {...score} />
      <strong class="small numeric" title={t.openings.points}>
        {pointsText(score, side)}
      </strong>
    </>
  );
}

/** The families of openings, commonest first, each of which unfolds into its codes. */
function Families({ player, side, scores }: { player: string; side: Color; scores: Scores }): VNode {
  const families = new Map<string, Scores>();
  for (const entry of scores.filter(([code]) => code)) {
    const name = eccoFamily(entry[0], locale.value);
    families.set(name, [...(families.get(name) ?? []), entry]);
  }
  return (
    <ol class="openings-list">
      {[...families]
        .sort(([, a], [, b]) => sumOf(b).games - sumOf(a).games)
        .map(([name, members]) => (
          <li key={name}>
            <details>
              <summary class="openings-score">
                <span>
                  {name} <Icon name="down" />
                </span>
                <Figures score={sumOf(members)} side={side} />
              </summary>
              <ol class="openings-list">
                {members.map(([opening, score]) => (
                  <li key={opening}>
                    <a class="openings-score" href={gamesLink({ player, side, opening })}>
                      <span class="small">
                        <strong>{opening}</strong> {eccoName(opening, locale.value)?.name}
                      </span>
                      <Figures score={score} side={side} />
                    </a>
                  </li>
                ))}
              </ol>
            </details>
          </li>
        ))}
    </ol>
  );
}

function Side({ player, side }: { player: string; side: Color }): VNode {
  const scores = useStored(`${player} ${side}`, () => openingScores({ player, side }));
  const total = sumOf([...(scores ?? [])]);
  const [won, lost] = side === "red" ? [total.redWins, total.blackWins] : [total.blackWins, total.redWins];
  return (
    <section class="card stack" aria-label={t.openings.playing[side]}>
      <h3 class={`openings-side ${side}`}>{t.openings.playing[side]}</h3>
      {!scores && <Progress label={t.common.loading} />}
      {scores?.size === 0 && <Empty icon="search">{t.openings.noGamesWithSide}</Empty>}
      {total.games > 0 && (
        <>
          <p class="numeric">
            <a href={gamesLink({ player, side })}>{t.library.games(total.games)}</a>
            {" · "}
            {t.openings.record(figure(won), figure(total.draws), figure(lost), pointsText(total, side))}
          </p>
          <div class="row">
            <a
              class="button primary"
              href={positionLink(INITIAL_FEN, [], { book: true, flip: side === "red" })}
              onClick={() => (source.value = { shelf: "player", player, side })}
            >
              {t.openings.explore}
            </a>
            <a class="button" href={href("play", { openings: player, side })}>
              {t.openings.playAgainst}
            </a>
          </div>
          <Families player={player} side={side} scores={[...(scores ?? [])]} />
        </>
      )}
    </section>
  );
}

/** A player's openings and scores with each colour. */
export function PlayerPage({ player }: { player: string }): VNode {
  return (
    <Page>
      <div class="row">
        <h2 class="openings-title grow truncate">{player}</h2>
        <a href={href("openings")}>{t.openings.otherPlayers}</a>
      </div>
      <div class="openings-pair">
        {COLORS.map((side) => (
          <Side key={side} player={player} side={side} />
        ))}
      </div>
    </Page>
  );
}
