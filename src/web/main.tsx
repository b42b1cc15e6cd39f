import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import { render } from "preact";
import { acceptGames } from "./files/intake.ts";
import { followLanguage } from "./i18n/locale.ts";
import { polyfillPage } from "./platform/page.ts";
import { reloadIfReplaced } from "./platform/release.ts";
import { noteFirstVisit } from "./settings/first-visit.ts";
import { App } from "./shell/app.tsx";
import { followAppearance } from "./shell/appearance.ts";
import { enableOffline } from "./storage/offline.ts";

noteFirstVisit();
addEventListener("vite:preloadError", reloadIfReplaced);

void Promise.all([followLanguage(), polyfillPage()]).then(() => {
  followAppearance();
  enableOffline();
  acceptGames();
  render(<App />, document.getElementById("app") ?? document.body);
});
