import type { Catalogue } from "../catalogue.ts";

export const task: Catalogue["task"] = {
  failed: (cause) => `Không hoàn tất được: ${cause}`,
};
