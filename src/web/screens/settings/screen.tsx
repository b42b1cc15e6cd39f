import { RuleBookField } from "../../game-view/rule-book-field.tsx";
import "./settings.css";
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import type { PieceSet } from "../../../diagram/piece-art.ts";
import { PIECE_SETS } from "../../../diagram/piece-art.ts";
import { NOTATIONS } from "../../../notation/move-name.ts";
import { formatMove } from "../../../notation/moves.ts";
import { Position } from "../../../rules/position.ts";
import { BoardArt, PieceArt } from "../../board/art.tsx";
import { BOARD_STYLES, type BoardLook } from "../../board/types.ts";
import { userLook } from "../../game-view/look.tsx";
import { t } from "../../i18n/locale.ts";
import { LANGUAGES, LOCALES } from "../../locales/languages.ts";
import {
  NO_CAPTURE_CHOICES,
  REPETITION_CHOICES,
  settings,
  THINKING_CHOICES_MS,
} from "../../settings/settings.ts";
import { type ChoiceProps, Segmented, Select, Switch } from "../../ui/inputs.tsx";
import { Page } from "../../ui/layout.tsx";

const SAMPLE_POSITION = Position.initial().play("h2e2");

function bound<T>(setting: Signal<T>): Pick<ChoiceProps<T>, "value" | "onChange"> {
  return {
    value: setting.value,
    onChange(value) {
      setting.value = value;
    },
  };
}

function Toggle({ label, setting }: { label: string; setting: Signal<boolean> }): VNode {
  return <Switch label={label} checked={setting.value} onChange={bound(setting).onChange} />;
}

/** Choices that are made by their pictures. */
function Gallery<T>({
  label,
  value,
  options,
  onChange,
  draw,
}: ChoiceProps<T> & { draw(option: T): VNode }): VNode {
  return (
    <div class="field">
      <span class="field-label">{label}</span>
      <div class="settings-gallery" role="radiogroup" aria-label={label}>
        {options.map(([option, text]) => (
          <label key={text} class={`segment ${option === value ? "chosen" : ""}`}>
            <input type="radio" name={label} checked={option === value} onChange={() => onChange(option)} />
            {draw(option)}
            {text}
          </label>
        ))}
      </div>
    </div>
  );
}

function Sample(changes: Partial<BoardLook>): VNode {
  const look = { ...userLook.value, ...changes };
  return (
    <span class="settings-sample" data-board={look.style}>
      <BoardArt look={look} orientation="red" />
      <PieceArt piece={{ color: "red", role: "horse" }} set={look.pieceSet} />
      <PieceArt piece={{ color: "black", role: "chariot" }} set={look.pieceSet} />
    </span>
  );
}

export function Screen(): VNode {
  const notations = NOTATIONS.map(
    (name) => [name, `${t.settings.notations[name]} · ${formatMove(SAMPLE_POSITION, "h9g7", name)}`] as const,
  );
  return (
    <Page>
      <div class="settings-cards">
        <section class="card stack">
          <h2>{t.settings.general}</h2>
          <Select
            label={t.settings.language}
            options={[
              ["auto", t.settings.auto],
              ...LOCALES.map((tag) => [tag, LANGUAGES[tag].name] as const),
            ]}
            {...bound(settings.language)}
          />
          <Select
            label={t.settings.notation}
            options={[["auto", t.settings.auto], ...notations]}
            {...bound(settings.notation)}
          />
          <Segmented
            label={t.settings.theme}
            options={(["auto", "light", "dark"] as const).map((name) => [name, t.settings.themes[name]])}
            {...bound(settings.theme)}
          />
          <Toggle label={t.settings.sound} setting={settings.sound} />
        </section>
        <section class="card stack settings-appearance">
          <h2>{t.settings.appearance}</h2>
          <Gallery
            label={t.settings.board}
            options={BOARD_STYLES.map((name) => [name, t.settings.boards[name]])}
            draw={(board) => <Sample style={board} />}
            {...bound(settings.boardStyle)}
          />
          <Gallery
            label={t.settings.pieces}
            options={PIECE_SETS.map((name) => [name, t.settings.pieceSets[name]])}
            draw={(set) => <Sample pieceSet={set} />}
            onChange={(set: PieceSet) => bound(settings.pieceSet).onChange(set)}
            value={userLook.value.pieceSet}
          />
          <Toggle label={t.settings.animation} setting={settings.animation} />
          <Toggle label={t.settings.coordinates} setting={settings.coordinates} />
          <Toggle label={t.settings.showDestinations} setting={settings.showDestinations} />
        </section>
        <section class="card stack">
          <h2>{t.settings.games}</h2>
          <Segmented
            label={t.settings.thinking}
            options={THINKING_CHOICES_MS.map((ms) => [ms, t.settings.seconds(ms / 1000)])}
            {...bound(settings.thinkingMs)}
          />
          <RuleBookField {...bound(settings.ruleBook)} />
          <Segmented
            label={t.settings.repetitions}
            options={REPETITION_CHOICES.map((n) => [n, t.settings.times(n)])}
            {...bound(settings.repetitions)}
          />
          <Segmented
            label={t.settings.noCapture}
            options={NO_CAPTURE_CHOICES.map((n) => [n, String(n)])}
            {...bound(settings.noCaptureMoves)}
          />
          <p class="small muted">{t.settings.rulesNote}</p>
        </section>
      </div>
    </Page>
  );
}
