import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../../base/errors.ts";
import { HANDICAPS, type Handicap, handicapStart } from "../../../game/handicap.ts";
import type { LiveSetup } from "../../../game/live.ts";
import { playersOf, usualGiver } from "../../../game/players.ts";
import { formatFen, INITIAL_FEN, parseFen, parseSetup } from "../../../notation/fen.ts";
import { Referee } from "../../../rules/referee.ts";
import { completeRules } from "../../../rules/rule-set.ts";
import { findSetupProblems } from "../../../rules/setup.ts";
import type { Color } from "../../../rules/types.ts";
import { NameField } from "../../explorer/name-field.tsx";
import { RuleBookField } from "../../game-view/rule-book-field.tsx";
import { describeFault } from "../../i18n/faults.ts";
import { t } from "../../i18n/locale.ts";
import { describeSetupProblem } from "../../i18n/setup.ts";
import { describeVerdict } from "../../i18n/verdict.ts";
import { invite } from "../../live-view/friend-games.ts";
import { href } from "../../routes/router.ts";
import { ruleSettings, settings } from "../../settings/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/feedback.tsx";
import { Field, Segmented, Select, Switch } from "../../ui/inputs.tsx";
import { onceATap } from "../../ui/second-tap.ts";
import { type Choices, INCREMENTS, lastChoices, MINUTES, MOVE_LIMITS, setupOf } from "./choices.ts";
import { type FriendChoices, FriendFields, useRelay, WhereField } from "./friend-fields.tsx";
import { PlayerFields } from "./player-fields.tsx";

const STARTS = ["standard", "handicap", "position"] as const;

/** Why no game can start from a FEN, if none can. */
function faultIn(fen: string): string | undefined {
  try {
    const [problem] = findSetupProblems(parseSetup(fen));
    if (problem) return describeSetupProblem(problem);
    const verdict = new Referee(parseFen(fen), [], ruleSettings.value).verdict();
    return verdict && t.play.alreadyOver(describeVerdict(verdict));
  } catch (error) {
    if (error instanceof InputError) return t.play.badPosition(describeFault(error));
    throw error;
  }
}

/** Whoever sets up a position against the computer means to find its first move. */
function withPersonToMove(players: Choices["players"], fen: string): Choices["players"] {
  const swapped = { red: players.black, black: players.red };
  return !faultIn(fen) && swapped[parseFen(fen).turn] === "human" ? swapped : players;
}

interface NewGameProps {
  /** What the field for a position holds at first. */
  fen: string;
  fromPosition: boolean;
  /** What a link has chosen. */
  preset?: Partial<Choices>;
  /** Whether it opens on an invitation to a friend. */
  inviting: boolean;
  onStart(setup: LiveSetup): void;
  onClose(): void;
}

export function NewGameDialog({
  fen: givenFen,
  fromPosition,
  preset,
  inviting,
  onStart,
  onClose,
}: NewGameProps): VNode {
  const [choices, setChoices] = useState({ ...lastChoices.peek(), ...preset });
  const [ruleBook, setRuleBook] = useState(settings.ruleBook.peek());
  const [seated, setSeated] = useState(false);
  const [start, setStart] = useState<(typeof STARTS)[number]>(fromPosition ? "position" : "standard");
  const [handicap, setHandicap] = useState<Handicap>("horse");
  const [chosenGiver, setGiver] = useState<Color>();
  const [typedFen, setTypedFen] = useState(givenFen);
  const [apart, setApart] = useState(inviting);
  const [friend, setFriend] = useState<FriendChoices>({ side: "red", byLinks: false });
  const relay = useRelay(apart);
  const byLinks = apart && (friend.byLinks || relay === false);
  const { minutes, incrementSeconds, moveLimitSeconds = 0 } = choices;
  const players =
    start === "position" && !seated ? withPersonToMove(choices.players, typedFen.trim()) : choices.players;
  const giver = chosenGiver ?? (apart ? "red" : usualGiver(playersOf(players)));
  const fen = {
    standard: INITIAL_FEN,
    handicap: formatFen(handicapStart(handicap, giver)),
    position: typedFen.trim(),
  }[start];
  const fault = faultIn(fen);

  function remember(): void {
    lastChoices.value = choices;
    settings.ruleBook.value = ruleBook;
  }

  function begin(): void {
    remember();
    const setup = setupOf(fen, { ...choices, players });
    if (!apart) {
      onStart(setup);
      return;
    }
    const side = friend.side === "either" ? (Math.random() < 0.5 ? "red" : "black") : friend.side;
    onClose();
    invite({ fen, rules: completeRules(setup.rules), timeControl: setup.timeControl }, side, !byLinks);
  }

  const actions = (
    <>
      <Button onClick={onClose}>{t.common.cancel}</Button>
      <Button
        kind="primary"
        disabled={fault !== undefined || (apart && relay === undefined)}
        onClick={apart ? onceATap(begin) : begin}
      >
        {t.play.start}
      </Button>
    </>
  );
  return (
    <Dialog title={t.play.newGame} onClose={onClose} actions={actions}>
      <WhereField apart={apart} onChange={setApart} />
      {apart ? (
        <FriendFields choices={friend} relay={relay} onChange={setFriend} />
      ) : (
        <PlayerFields
          players={players}
          onChange={(players) => {
            setChoices({ ...choices, players });
            setSeated(true);
          }}
        />
      )}
      {!apart && (players.red !== "human" || players.black !== "human") && (
        <>
          <Switch
            label={t.openings.imitate}
            checked={choices.openingsOf !== undefined}
            onChange={(on) => setChoices({ ...choices, openingsOf: on ? "" : undefined })}
          />
          {choices.openingsOf !== undefined && (
            <NameField
              hideLabel
              field="player"
              value={choices.openingsOf}
              onChange={(openingsOf) => setChoices({ ...choices, openingsOf })}
            />
          )}
        </>
      )}
      {!byLinks && (
        <div class="play-pair play-times">
          <Select
            label={t.play.timeEach}
            value={minutes}
            options={[[0, t.play.noClock], ...MINUTES.map((n) => [n, t.play.minutes(n)] as const)]}
            onChange={(minutes) => setChoices({ ...choices, minutes })}
          />
          {minutes > 0 && (
            <Select
              label={t.play.increment}
              value={incrementSeconds}
              options={INCREMENTS.map((n) => [n, t.play.seconds(n)])}
              onChange={(incrementSeconds) => setChoices({ ...choices, incrementSeconds })}
            />
          )}
          {minutes > 0 && (
            <Select
              label={t.play.moveLimit}
              value={moveLimitSeconds}
              options={[
                [0, t.play.noLimit],
                ...MOVE_LIMITS.map((n) => [n, n > 90 ? t.play.minutes(n / 60) : t.play.seconds(n)] as const),
              ]}
              onChange={(moveLimitSeconds) => setChoices({ ...choices, moveLimitSeconds })}
            />
          )}
        </div>
      )}
      <Segmented
        label={t.play.startFrom}
        value={start}
        options={STARTS.map((kind) => [kind, t.play.starts[kind]])}
        onChange={setStart}
      />
      {start === "handicap" && (
        <div class="play-pair">
          <Select<Color>
            label={t.play.giver}
            value={giver}
            options={[
              ["red", t.common.colors.red],
              ["black", t.common.colors.black],
            ]}
            onChange={setGiver}
          />
          <Select
            label={t.play.without}
            value={handicap}
            options={HANDICAPS.map((name) => [name, t.play.handicaps[name]])}
            onChange={setHandicap}
          />
        </div>
      )}
      {start === "position" && (
        <>
          <Field label="FEN">
            <textarea
              class="input play-fen"
              rows={2}
              maxLength={500}
              spellcheck={false}
              autocapitalize="off"
              value={typedFen}
              onInput={(event) => setTypedFen(event.currentTarget.value)}
            />
          </Field>
          {fault && <Notice tone="bad">{fault}</Notice>}
          <p class="row small">
            <span class="grow muted">{!fault && t.play.toMove(t.common.colors[parseFen(fen).turn])}</span>
            <a href={href("editor", { fen })} onClick={remember}>
              {t.play.openEditor}
            </a>
          </p>
        </>
      )}
      <RuleBookField value={ruleBook} onChange={setRuleBook} />
    </Dialog>
  );
}
