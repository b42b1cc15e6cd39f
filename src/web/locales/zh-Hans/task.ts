import type { Catalogue } from "../catalogue.ts";

export const task: Catalogue["task"] = { failed: (cause) => `未能完成：${cause}` };
