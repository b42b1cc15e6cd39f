import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isLoopback } from "../../base/offers.ts";
import type { GameRecord } from "../../game/record.ts";
import { describeFault } from "../i18n/faults.ts";
import { t } from "../i18n/locale.ts";
import { serverOffers } from "../platform/server.ts";
import { Button } from "../ui/button.tsx";
import { Copyable } from "../ui/copyable.tsx";
import { download } from "../ui/download.ts";
import { Notice } from "../ui/feedback.tsx";
import { MAX_QR_CHARACTERS, QrCode } from "../ui/qr-code.tsx";
import { toast } from "../ui/toast.tsx";
import { fileStem, gameTitle } from "./describe.ts";
import { withFiles } from "./files.ts";

interface Home {
  url: string;
  /** Who can open it, if not everyone who can open this page. */
  reach?: "here" | "network";
}

/** The best address of the app to give to someone else. */
async function findHome(): Promise<Home> {
  if (!isLoopback(location.hostname)) return { url: location.href };
  const [lan] = (await serverOffers()).lan;
  return lan ? { url: lan, reach: "network" } : { url: location.href, reach: "here" };
}

async function saveAsFile(record: GameRecord): Promise<void> {
  const result = await withFiles((files) => files.write([JSON.stringify(record)], { format: "pgn" }));
  if ("refusal" in result) toast(describeFault(result.refusal));
  else download(`${fileStem(gameTitle(record))}.${result.extension}`, result.file);
}

/** What `SharedLink` offers instead, for a game. */
export function GameFileButton({ record }: { record(): GameRecord }): VNode {
  return (
    <Button icon="download" onClick={() => saveAsFile(record())}>
      {t.sharing.fileInstead}
    </Button>
  );
}

interface SharedLinkProps {
  label: string;
  /** An address from `href`; empty while it is being made. */
  hash: string;
  /** Adds a QR code, and the system's way to send a link where there is one. */
  scannable?: boolean;
  /** What to offer if the link works only on this machine. */
  instead?: ComponentChildren;
}

/** A link for someone else, with a word on where it works. */
export function SharedLink({ label, hash, scannable, instead }: SharedLinkProps): VNode {
  const [home, setHome] = useState<Home>();
  useEffect(() => void findHome().then(setHome), []);
  const url = home && hash ? new URL(hash, home.url).href : "";
  const travels = scannable && url !== "" && home?.reach !== "here";
  return (
    <>
      {travels && url.length <= MAX_QR_CHARACTERS && <QrCode text={url} label={t.sharing.qrCode} />}
      <Copyable label={label} action={t.analysis.copyLink} text={url} />
      {travels && "share" in navigator && (
        // Closing the system's sheet rejects.
        <Button icon="upload" onClick={() => navigator.share({ url }).catch(() => undefined)}>
          {t.sharing.send}
        </Button>
      )}
      {home?.reach === "network" && <p class="small muted">{t.sharing.thisNetwork}</p>}
      {home?.reach === "here" && (
        <Notice tone="warn">
          <p class="small">
            {t.sharing.onlyHere} <code translate={false}>qiju serve --lan</code>
          </p>
          {instead}
        </Notice>
      )}
    </>
  );
}
