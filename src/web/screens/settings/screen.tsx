import "./settings.css";
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { PIECE_SETS } from "../../../diagram/piece-art.ts";
import { NOTATIONS } from "../../../notation/move-name.ts";
import { formatMove } from "../../../notation/moves.ts";
import { Position } from "../../../rules/position.ts";
import { BoardArt, PieceArt } from "../../board/art.tsx";
import { BOARD_STYLES, type BoardLook } from "../../board/types.ts";
import { userLook } from "../../game-view/look.tsx";
import {
  NO_CAPTURE_CHOICES,
  REPETITION_CHOICES,
  settings,
  THINKING_CHOICES_MS,
} from "../../settings/settings.ts";
import { type ChoiceProps, Segmented, Select, Switch } from "../../ui/inputs.tsx";
import { Page } from "../../ui/layout.tsx";
import { t } from "./messages.ts";

/** Each in its own language, so that it can be found from any other. */
const LANGUAGES = [
  ["en", "English"],
  ["zh-Hans", "简体中文"],
  ["zh-Hant", "繁體中文"],
] as const;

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
          <label key={text} class="segment">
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
    (name) => [name, `${t.notations[name]} · ${formatMove(SAMPLE_POSITION, "h9g7", name)}`] as const,
  );
  return (
    <Page>
      <div class="settings-cards">
        <section class="card stack">
          <h2>{t.general}</h2>
          <Select
            label={t.language}
            options={[["auto", t.auto], ...LANGUAGES]}
            {...bound(settings.language)}
          />
          <Select
            label={t.notation}
            options={[["auto", t.auto], ...notations]}
            {...bound(settings.notation)}
          />
          <Segmented
            label={t.theme}
            options={(["auto", "light", "dark"] as const).map((name) => [name, t.themes[name]])}
            {...bound(settings.theme)}
          />
          <Toggle label={t.sound} setting={settings.sound} />
        </section>
        <section class="card stack settings-appearance">
          <h2>{t.appearance}</h2>
          <Gallery
            label={t.board}
            options={BOARD_STYLES.map((name) => [name, t.boards[name]])}
            draw={(board) => <Sample style={board} />}
            {...bound(settings.boardStyle)}
          />
          <Gallery
            label={t.pieces}
            options={PIECE_SETS.map((name) => [name, t.pieceSets[name]])}
            draw={(set) => <Sample pieceSet={set} />}
            {...bound(settings.pieceSet)}
          />
          <Toggle label={t.animation} setting={settings.animation} />
          <Toggle label={t.coordinates} setting={settings.coordinates} />
          <Toggle label={t.showDestinations} setting={settings.showDestinations} />
        </section>
        <section class="card stack">
          <h2>{t.games}</h2>
          <Segmented
            label={t.thinking}
            options={THINKING_CHOICES_MS.map((ms) => [ms, t.seconds(ms / 1000)])}
            {...bound(settings.thinkingMs)}
          />
          <Segmented
            label={t.repetitions}
            options={REPETITION_CHOICES.map((n) => [n, t.times(n)])}
            {...bound(settings.repetitions)}
          />
          <Segmented
            label={t.noCapture}
            options={NO_CAPTURE_CHOICES.map((n) => [n, String(n)])}
            {...bound(settings.noCaptureMoves)}
          />
          <p class="small muted">{t.rulesNote}</p>
        </section>
      </div>
    </Page>
  );
}
