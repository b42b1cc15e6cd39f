import type { Catalogue } from "../../locales/catalogue.ts";

type StudyId = keyof Catalogue["endgames"]["studies"];

/** An exercise. The student has the move: Red to win, or Black to hold the draw. */
export interface Study {
  /** Part of the address, and of what is stored once it is passed. It must never change. */
  readonly id: StudyId;
  readonly group: Group;
  readonly fen: string;
}

export const GROUPS = ["basic", "chariot", "horse", "cannon", "pawn", "hold"] as const;
export type Group = (typeof GROUPS)[number];

type Row = [id: StudyId, fen: string];

const ROWS: Record<Group, Row[]> = {
  basic: [
    ["chariot-general", "9/4k4/9/9/9/9/9/9/9/R2K5 w"],
    ["pawn-general", "4k4/9/9/9/2P6/9/9/9/9/3K5 w"],
    ["horse-general", "4k4/9/9/9/9/9/9/9/9/1N1K5 w"],
    ["cannons-general", "4k4/9/9/9/9/9/9/1C5C1/9/3K5 w"],
  ],
  chariot: [
    ["chariot-advisors", "4k4/4a4/5a3/9/9/9/9/9/9/R2K5 w"],
    ["chariot-elephants", "2b1k4/9/4b4/9/9/9/9/9/9/R3K4 w"],
    ["chariot-advisors-elephant", "4ka3/4a4/4b4/9/9/9/9/9/9/R3K4 w"],
    ["chariot-advisor-elephants", "2b1k4/4a4/4b4/9/9/9/9/9/9/R3K4 w"],
    ["chariot-full-guard", "3a1k3/4a4/b7b/9/9/9/9/9/9/1R2K4 w"],
  ],
  horse: [
    ["horse-advisor", "4k4/4a4/9/9/9/9/9/9/9/1N2K4 w"],
    ["horse-elephant", "6b2/5k3/9/9/2N6/9/9/9/9/4K4 w"],
    ["horse-pawn-elephant", "4k4/9/4b4/6P2/9/2N6/9/9/9/4K4 w"],
    ["horse-pawn-advisors", "4ka3/4a4/9/6P2/9/2N6/9/9/9/4K4 w"],
  ],
  cannon: [
    ["cannon-general", "4k4/9/9/9/9/9/9/1C7/4A4/4K4 w"],
    ["cannon-advisor", "4k4/4a4/9/9/9/9/9/1C7/4A4/4K4 w"],
    ["cannon-elephant", "4k4/9/4b4/9/9/9/9/1C7/4A4/4K4 w"],
    ["cannon-advisors", "4ka3/4a4/9/9/9/9/9/1C7/4A4/4K4 w"],
    ["cannons-advisors", "4k4/4a4/3a5/9/9/9/9/1C5C1/9/4K4 w"],
  ],
  pawn: [
    ["pawn-advisor", "5k3/9/5a3/9/3P5/9/9/9/9/5K3 w"],
    ["pawns-advisors", "4ka3/4a4/9/2P3P2/9/9/9/9/9/4K4 w"],
    ["pawns-elephants", "2b1k4/9/4b4/2P3P2/9/9/9/9/9/4K4 w"],
  ],
  hold: [
    ["hold-pawn-advisor", "4k4/4a4/9/4P4/9/9/9/9/9/4K4 b"],
    ["hold-horse-elephant", "4k4/9/4b4/9/9/2N6/9/9/9/4K4 b"],
    ["hold-horse-advisors", "4ka3/4a4/9/9/9/2N6/9/9/9/4K4 b"],
    ["hold-cannon-elephants", "2b1k4/9/4b4/9/9/9/9/1C7/4A4/4K4 b"],
    ["hold-pawns", "4k4/4a4/4b4/2P3P2/9/9/9/9/9/4K4 b"],
    ["hold-chariot", "2b1ka3/4a4/4b4/7R1/9/9/9/9/9/4K4 b"],
  ],
};

export const STUDIES: readonly Study[] = GROUPS.flatMap((group) =>
  ROWS[group].map(([id, fen]) => ({ id, group, fen })),
);

/** What is stored for a study that has been passed. */
export const solvedKey = ({ id }: Study): string => `ending:${id}`;
