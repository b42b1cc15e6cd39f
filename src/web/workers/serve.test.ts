import { wrap } from "comlink";
import { expect, onTestFinished, test } from "vitest";
import { word } from "../../base/particulars.ts";
import { planTables } from "../../endgame/build.ts";
import { faults } from "../locales/zh-Hans/faults.ts";
import { serve } from "./serve.ts";

test("a fault that a worker throws can be worded by the page, and any other error keeps its message", async () => {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  serve({ planTables, crash: () => new Array(-1) }, port1);
  const api = wrap(port2);
  const error = await api.planTables("KAK").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Error);
  expect(word(error.particulars, faults)).toBe("KAK 没有进攻子力，已是和棋，无需残局库");
  await expect(api.crash()).rejects.toThrow("Invalid array length");
});
