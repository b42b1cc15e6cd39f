import type { ComponentType } from "preact";
import type { ScreenName, ScreenProps } from "../routes/router.ts";

export type ScreenComponent = ComponentType<ScreenProps>;

const modules = import.meta.glob<{ Screen: ScreenComponent }>("../screens/*/screen.tsx");

/** Each screen's code is fetched when it is first shown. */
export async function loadScreen(name: ScreenName): Promise<ScreenComponent> {
  return (await modules[`../screens/${name}/screen.tsx`]()).Screen;
}
