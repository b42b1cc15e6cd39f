import type { Language } from "../../base/languages.ts";
import type { Color } from "../../rules/types.ts";

export interface Words {
  title: string;
  game: string;
  name: string;
  answers: string;
  noAnswer: string;
  toMove: Record<Color, string>;
  mateIn(moves: number): string;
  material: string;
  defence: string;
  whatWasPlayed: string;
  after(move: string): string;
}

export const WORDS: Record<Language, Words> = {
  en: {
    title: "Xiangqi worksheet",
    game: "Game",
    name: "Name",
    answers: "Answers",
    noAnswer: "No answer is recorded.",
    toMove: { red: "Red to move", black: "Black to move" },
    mateIn: (moves) => `Mate in ${moves}`,
    material: "Win a piece",
    defence: "Find the defence",
    whatWasPlayed: "What was played?",
    after: (move) => `After ${move}`,
  },
  "zh-Hans": {
    title: "象棋练习",
    game: "对局",
    name: "姓名",
    answers: "答案",
    noAnswer: "棋谱未附答案。",
    toMove: { red: "红先", black: "黑先" },
    mateIn: (moves) => `${moves} 步杀`,
    material: "谋得一子",
    defence: "找出守法",
    whatWasPlayed: "实战怎样走？",
    after: (move) => `${move} 之后`,
  },
  "zh-Hant": {
    title: "象棋練習",
    game: "對局",
    name: "姓名",
    answers: "答案",
    noAnswer: "棋譜未附答案。",
    toMove: { red: "紅先", black: "黑先" },
    mateIn: (moves) => `${moves} 步殺`,
    material: "謀得一子",
    defence: "找出守法",
    whatWasPlayed: "實戰怎樣走？",
    after: (move) => `${move} 之後`,
  },
  vi: {
    title: "Phiếu bài tập cờ tướng",
    game: "Ván cờ",
    name: "Họ tên",
    answers: "Đáp án",
    noAnswer: "Không có đáp án kèm theo.",
    toMove: { red: "Đỏ đi", black: "Đen đi" },
    mateIn: (moves) => `Chiếu bí trong ${moves} nước`,
    material: "Bắt quân",
    defence: "Tìm nước phòng thủ",
    whatWasPlayed: "Thực chiến đã đi gì?",
    after: (move) => `Sau ${move}`,
  },
};
