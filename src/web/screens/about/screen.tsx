import "./about.css";
import { Fragment, type VNode } from "preact";
import notice from "../../../../NOTICE?raw";
import { ROLES } from "../../../rules/codes.ts";
import { ENGINE_THREADS } from "../../engine/client.ts";
import { UserPiece } from "../../game-view/look.tsx";
import { t } from "../../i18n/locale.ts";
import { install, offlineReady } from "../../storage/offline.ts";
import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/layout.tsx";

const KEYS: Record<keyof typeof t.about.keys, string> = {
  board: "Tab",
  pick: "Enter Space",
  step: "← → Home End",
  undo: "U R",
  newGame: "N",
  hint: "H",
  flip: "F",
  pause: "P",
  mute: "M",
};

/** The package's NOTICE file: after its first paragraph, each is a heading with indented text. */
function Credits(): VNode {
  const [, ...entries] = notice
    .trim()
    .split(/\r?\n\r?\n/)
    .map((entry) => entry.split("\n"));
  return (
    <section class="card stack">
      <h2>{t.about.credits}</h2>
      {entries.map(([heading, ...lines]) => (
        <div key={heading} class="about-credit" lang="en">
          <h3>{heading}</h3>
          <p class="small muted">{lines.join(" ")}</p>
        </div>
      ))}
      <a class="small" href="licenses.txt">
        {t.about.licences}
      </a>
    </section>
  );
}

export function Screen(): VNode {
  return (
    <Page narrow>
      <section class="card stack">
        <div class="about-title">
          <img src="icon.svg" alt="" width="56" height="56" />
          <div>
            <h2>{t.about.name}</h2>
            <p class="small muted">{t.about.version(__VERSION__)}</p>
          </div>
        </div>
        <p>{t.about.summary}</p>
        <div class="row">
          <span class="badge">{offlineReady.value ? t.about.offline : t.about.notOffline}</span>
          <span class="badge">{t.about.threads(ENGINE_THREADS)}</span>
          {install.value && (
            <Button small kind="primary" icon="download" onClick={install.value}>
              {t.about.install}
            </Button>
          )}
        </div>
      </section>
      <section class="card stack">
        <h2>{t.about.howPiecesMove}</h2>
        {ROLES.map((role) => (
          <div key={role} class="about-role">
            <UserPiece piece={{ color: "red", role }} />
            <UserPiece piece={{ color: "black", role }} />
            <div>
              <h3>{t.about.roleNames[role]}</h3>
              <p class="small muted">{t.about.roles[role]}</p>
            </div>
          </div>
        ))}
        <p>{t.about.goal}</p>
      </section>
      <section class="card stack">
        <h2>{t.about.keyboard}</h2>
        <dl class="about-keys">
          {Object.entries(KEYS).map(([action, keys]) => (
            <Fragment key={action}>
              <dt class="row">
                {keys.split(" ").map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{t.about.keys[action as keyof typeof KEYS]}</dd>
            </Fragment>
          ))}
        </dl>
      </section>
      <Credits />
    </Page>
  );
}
