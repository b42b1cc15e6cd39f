import { motifTitle } from "../../motifs/names.ts";
import { type PlayerSummary, timesOverlooked } from "../../review/players.ts";
import type { Language } from "../../review/voice.ts";
import { printable } from "./report.ts";

const WORDS: Record<Language, { red: string; black: string; heads: string[]; motifs: string }> = {
  en: {
    red: "(Red)",
    black: "(Black)",
    heads: ["Player", "Games", "Moves", "Accuracy"],
    motifs: "Missed motifs",
  },
  "zh-Hans": {
    red: "(红方)",
    black: "(黑方)",
    heads: ["棋手", "局数", "着数", "准确率"],
    motifs: "漏看的战术",
  },
  "zh-Hant": {
    red: "(紅方)",
    black: "(黑方)",
    heads: ["棋手", "局數", "著數", "準確率"],
    motifs: "漏看的戰術",
  },
  vi: { red: "(Đỏ)", black: "(Đen)", heads: ["Kỳ thủ", "Ván", "Nước", "Chính xác"], motifs: "Đòn bỏ sót" },
};

const LONGEST_NAME = 40;

/** A terminal gives Chinese characters two columns. */
const widthOf = (text: string): number => [...text].length + (text.match(/\p{Script=Han}/gu)?.length ?? 0);

export function formatPlayers(players: readonly PlayerSummary[], language: Language = "en"): string {
  const words = WORDS[language];
  const rows = [
    [...words.heads, "?!", "?", "??", words.motifs],
    ...players.map(({ name, color, games, moves, accuracy, inaccuracies, mistakes, blunders, motifs }) => [
      color ? words[color] : [...printable(name)].slice(0, LONGEST_NAME).join(""),
      ...[games, moves, `${accuracy.toFixed(1)}%`, inaccuracies, mistakes, blunders].map(String),
      motifs.map((count) => `${motifTitle(count.name, language)} ${timesOverlooked(count)}`).join(", "),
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
