/** An exercise. The student has the move: Red to win, or Black to hold the draw. */
export interface Study {
  /** Part of the address, and of what is stored once it is passed. It must never change. */
  readonly id: string;
  readonly group: Group;
  readonly fen: string;
  /** In English, simplified Chinese and traditional Chinese. */
  readonly names: readonly [string, string, string];
}

export const GROUPS = ["basic", "chariot", "horse", "cannon", "pawn", "hold"] as const;
export type Group = (typeof GROUPS)[number];

type Row = [id: string, fen: string, english: string, simplified: string, traditional: string];

// biome-ignore format: one study to a line
const ROWS: Record<Group, Row[]> = {
  basic: [
    ["chariot-general", "9/4k4/9/9/9/9/9/9/9/R2K5 w", "Chariot against the bare general", "单车胜孤将", "單車勝孤將"],
    ["pawn-general", "4k4/9/9/9/2P6/9/9/9/9/3K5 w", "Pawn against the bare general", "单兵胜孤将", "單兵勝孤將"],
    ["horse-general", "4k4/9/9/9/9/9/9/9/9/1N1K5 w", "Horse against the bare general", "单马胜孤将", "單馬勝孤將"],
    ["cannons-general", "4k4/9/9/9/9/9/9/1C5C1/9/3K5 w", "Two cannons against the bare general", "双炮胜孤将", "雙炮勝孤將"],
  ],
  chariot: [
    ["chariot-advisors", "4k4/4a4/5a3/9/9/9/9/9/9/R2K5 w", "Chariot against two advisors", "单车胜双士", "單車勝雙士"],
    ["chariot-elephants", "2b1k4/9/4b4/9/9/9/9/9/9/R3K4 w", "Chariot against two elephants", "单车胜双象", "單車勝雙象"],
    ["chariot-advisors-elephant", "4ka3/4a4/4b4/9/9/9/9/9/9/R3K4 w", "Chariot against two advisors and an elephant", "单车胜单缺象", "單車勝單缺象"],
    ["chariot-advisor-elephants", "2b1k4/4a4/4b4/9/9/9/9/9/9/R3K4 w", "Chariot against an advisor and two elephants", "单车胜单缺士", "單車勝單缺士"],
    ["chariot-full-guard", "3a1k3/4a4/b7b/9/9/9/9/9/9/1R2K4 w", "Chariot against a badly placed full guard", "单车巧胜士象全", "單車巧勝士象全"],
  ],
  horse: [
    ["horse-advisor", "4k4/4a4/9/9/9/9/9/9/9/1N2K4 w", "Horse against advisor", "单马擒单士", "單馬擒單士"],
    ["horse-elephant", "6b2/5k3/9/9/2N6/9/9/9/9/4K4 w", "Horse against a badly placed elephant", "单马巧胜单象", "單馬巧勝單象"],
    ["horse-pawn-elephant", "4k4/9/4b4/6P2/9/2N6/9/9/9/4K4 w", "Horse and pawn against elephant", "马兵胜单象", "馬兵勝單象"],
    ["horse-pawn-advisors", "4ka3/4a4/9/6P2/9/2N6/9/9/9/4K4 w", "Horse and pawn against two advisors", "马兵胜双士", "馬兵勝雙士"],
  ],
  cannon: [
    ["cannon-general", "4k4/9/9/9/9/9/9/1C7/4A4/4K4 w", "Cannon and advisor against the bare general", "炮仕胜孤将", "炮仕勝孤將"],
    ["cannon-advisor", "4k4/4a4/9/9/9/9/9/1C7/4A4/4K4 w", "Cannon and advisor against advisor", "炮仕胜单士", "炮仕勝單士"],
    ["cannon-elephant", "4k4/9/4b4/9/9/9/9/1C7/4A4/4K4 w", "Cannon and advisor against elephant", "炮仕胜单象", "炮仕勝單象"],
    ["cannon-advisors", "4ka3/4a4/9/9/9/9/9/1C7/4A4/4K4 w", "Cannon and advisor against two advisors", "炮仕胜双士", "炮仕勝雙士"],
    ["cannons-advisors", "4k4/4a4/3a5/9/9/9/9/1C5C1/9/4K4 w", "Two cannons against two advisors", "双炮胜双士", "雙炮勝雙士"],
  ],
  pawn: [
    ["pawn-advisor", "5k3/9/5a3/9/3P5/9/9/9/9/5K3 w", "Pawn against a badly placed advisor", "单兵巧胜单士", "單兵巧勝單士"],
    ["pawns-advisors", "4ka3/4a4/9/2P3P2/9/9/9/9/9/4K4 w", "Two pawns against two advisors", "双兵胜双士", "雙兵勝雙士"],
    ["pawns-elephants", "2b1k4/9/4b4/2P3P2/9/9/9/9/9/4K4 w", "Two pawns against two elephants", "双兵胜双象", "雙兵勝雙象"],
  ],
  hold: [
    ["hold-pawn-advisor", "4k4/4a4/9/4P4/9/9/9/9/9/4K4 b", "Advisor against pawn", "单士和单兵", "單士和單兵"],
    ["hold-horse-elephant", "4k4/9/4b4/9/9/2N6/9/9/9/4K4 b", "Elephant against horse", "单象和单马", "單象和單馬"],
    ["hold-horse-advisors", "4ka3/4a4/9/9/9/2N6/9/9/9/4K4 b", "Two advisors against horse", "双士和单马", "雙士和單馬"],
    ["hold-cannon-elephants", "2b1k4/9/4b4/9/9/9/9/1C7/4A4/4K4 b", "Two elephants against cannon and advisor", "双象和炮仕", "雙象和炮仕"],
    ["hold-pawns", "4k4/4a4/4b4/2P3P2/9/9/9/9/9/4K4 b", "Advisor and elephant against two pawns", "单士象和双兵", "單士象和雙兵"],
    ["hold-chariot", "2b1ka3/4a4/4b4/7R1/9/9/9/9/9/4K4 b", "The full guard against a chariot", "士象全和单车", "士象全和單車"],
  ],
};

export const STUDIES: readonly Study[] = GROUPS.flatMap((group) =>
  ROWS[group].map(([id, fen, ...names]) => ({ id, group, fen, names })),
);

/** What is stored for a study that has been passed. */
export const solvedKey = ({ id }: Study): string => `ending:${id}`;
