import type { Notation } from "../../notation/move-name.ts";
import type { Bottom, Figures } from "./figures.ts";
import type { Words } from "./words.ts";

/** What all the pages of one document are made with. */
export interface Press {
  title: string;
  words: Words;
  notation: Notation;
  figures: Figures;
  bottom: Bottom;
  perPage: number;
}
