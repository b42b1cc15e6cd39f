import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import { render } from "preact";
import { acceptGames } from "./files/intake.ts";
import { App } from "./shell/app.tsx";
import { followAppearance } from "./shell/appearance.ts";
import { enableOffline } from "./storage/offline.ts";

followAppearance();
enableOffline();
acceptGames();
render(<App />, document.getElementById("app") ?? document.body);
