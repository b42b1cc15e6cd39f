import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { describeFault } from "../i18n/faults.ts";
import { t } from "../i18n/locale.ts";
import { choiceSetting } from "../settings/store.ts";
import { Button } from "../ui/button.tsx";
import { copyText } from "../ui/clipboard.ts";
import { download } from "../ui/download.ts";
import { Notice } from "../ui/feedback.tsx";
import { Select } from "../ui/inputs.tsx";
import { fileStem } from "./describe.ts";
import type { GamesToWrite, Written } from "./exporting.ts";
import { withFiles } from "./files.ts";
import { pageOptions } from "./page-options.ts";

const FORMATS = ["pgn", "xqf", "dhtmlxq", "text", "json", "html"] as const;
const NOTATIONS = [
  ["chinese", "炮二平五 (简)"],
  ["traditional", "炮二平五 (繁)"],
  ["wxf", "WXF: C2.5"],
  ["vietnamese", "Tiếng Việt: P2-5"],
  ["iccs", "ICCS: H2-E2"],
] as const;
const ENCODINGS = [
  ["utf-8", "UTF-8"],
  ["gb18030", "GBK"],
  ["big5", "Big5"],
] as const;

const chosenFormat = choiceSetting("export.format", FORMATS, "pgn");
const chosenNotation = choiceSetting(
  "export.notation",
  NOTATIONS.map(([value]) => value),
  "chinese",
);
const chosenEncoding = choiceSetting(
  "export.encoding",
  ENCODINGS.map(([value]) => value),
  "utf-8",
);

interface ExportFormProps {
  title: string;
  /** XQF holds one game, so it is not offered for several. */
  several?: boolean;
  games(): Promise<GamesToWrite>;
}

/** Chooses a format, and hands games over as a file or as text. */
export function ExportForm({ title, several, games }: ExportFormProps): VNode {
  const [notes, setNotes] = useState<string[]>([]);
  const [busy, setBusy] = useState(false);
  const formats = FORMATS.filter((each) => !several || each !== "xqf");
  const format = formats.find((each) => each === chosenFormat.value) ?? "pgn";
  const hasNotation = format === "pgn" || format === "text" || format === "html";
  const hasEncoding = format === "pgn" || format === "text" || format === "dhtmlxq";

  async function run(deliver: (result: Written) => void, encode: boolean): Promise<void> {
    setBusy(true);
    const records = await games();
    const options = {
      notation: hasNotation ? chosenNotation.value : undefined,
      encoding: hasEncoding && encode ? chosenEncoding.value : undefined,
    };
    const result = await withFiles(async (files) =>
      files.write(
        records,
        format === "html" ? await pageOptions(title, chosenNotation.value) : { format, ...options },
      ),
    );
    setBusy(false);
    if ("refusal" in result) return setNotes([describeFault(result.refusal)]);
    setNotes([...new Set(result.problems.map(describeFault))].slice(0, 5));
    deliver(result);
  }

  const save = ({ file, extension }: Written): void => download(`${fileStem(title)}.${extension}`, file);
  return (
    <>
      <div class="row">
        <Select
          label={t.library.format}
          value={format}
          options={formats.map((each) => [each, t.library.formats[each]])}
          onChange={(value) => (chosenFormat.value = value)}
        />
        {hasNotation && (
          <Select
            label={t.library.notation}
            value={chosenNotation.value}
            options={NOTATIONS}
            onChange={(value) => (chosenNotation.value = value)}
          />
        )}
        {hasEncoding && (
          <Select
            label={t.library.encoding}
            value={chosenEncoding.value}
            options={ENCODINGS}
            onChange={(value) => (chosenEncoding.value = value)}
          />
        )}
      </div>
      <div class="row">
        <Button kind="primary" icon="download" disabled={busy} onClick={() => run(save, true)}>
          {t.library.download}
        </Button>
        <Button
          icon="copy"
          disabled={busy || format === "xqf"}
          onClick={() => run(async ({ file }) => copyText(await file.text()), false)}
        >
          {t.library.copyText}
        </Button>
      </div>
      {notes.map((note) => (
        <Notice key={note} tone="warn">
          {note}
        </Notice>
      ))}
    </>
  );
}
