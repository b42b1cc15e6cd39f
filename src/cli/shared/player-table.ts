import type { Language } from "../../base/languages.ts";
import { type PlayerSummary, timesOverlooked } from "../../review/players.ts";
import { Voice } from "../../review/voice.ts";
import { printable } from "./report.ts";

const LONGEST_NAME = 40;

/** A terminal gives Chinese characters two columns. */
const widthOf = (text: string): number => [...text].length + (text.match(/\p{Script=Han}/gu)?.length ?? 0);

export function formatPlayers(players: readonly PlayerSummary[], language: Language = "en"): string {
  const voice = new Voice({ language });
  const words = voice.phrases.players;
  const rows = [
    [...words.heads, "?!", "?", "??", words.motifs],
    ...players.map(({ name, color, games, moves, accuracy, inaccuracies, mistakes, blunders, motifs }) => [
      color ? words[color] : [...printable(name)].slice(0, LONGEST_NAME).join(""),
      ...[games, moves, `${accuracy.toFixed(1)}%`, inaccuracies, mistakes, blunders].map(String),
      motifs.map((count) => `${voice.title(count.name)} ${timesOverlooked(count)}`).join(", "),
    ]),
  ];
  const last = rows[0].length - 1;
  const widths = rows[0].map((_, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column])), 0),
  );
  const aligned = (cell: string, column: number): string => {
    const padding = column === last ? "" : " ".repeat(widths[column] - widthOf(cell));
    return column === 0 ? cell + padding : padding + cell;
  };
  return rows.map((row) => `${row.map(aligned).join("  ").trimEnd()}\n`).join("");
}
