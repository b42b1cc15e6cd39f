// The app's real store under Node, on fake-indexeddb.
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";

/** Gives the modules that are loaded from now on an empty database, as on another device. */
export function newDevice(): IDBFactory {
  globalThis.indexedDB = new IDBFactory();
  return globalThis.indexedDB;
}

/** The store as a newly opened page has it. Pages that are opened on one device share its database. */
export async function openPage() {
  vi.resetModules();
  const page = {
    ...(await import("../web/storage/bin.ts")),
    ...(await import("../web/storage/collections.ts")),
    ...(await import("../web/storage/database.ts")),
    ...(await import("../web/storage/games.ts")),
    ...(await import("../web/storage/library.ts")),
    ...(await import("../web/storage/records.ts")),
    ...(await import("../web/storage/reviews.ts")),
    ...(await import("../web/storage/save.ts")),
    ...(await import("../web/storage/status.ts")),
    ...(await import("../web/storage/store.ts")),
  };
  const { writeBackup } = await import("../web/files/backup.ts");
  const { importFiles, importText } = await import("../web/files/importing.ts");
  const { inputOfBytes } = await import("../web/files/inputs.ts");
  const { restoreBackup } = await import("../web/files/restore.ts");
  // Binds the page to the present device, and loads its catalogue, before another page is opened.
  await page.database();
  await page.loadShelves();
  const goOn = async () => true;
  const input = (path: string, content: string | Uint8Array) => inputOfBytes(path, Buffer.from(content));
  return {
    ...page,
    backUp: async () => (await (await writeBackup(await page.unsaved(), goOn))?.text()) ?? "",
    restore: (backup: string | Uint8Array) =>
      page.unsaved().then(() => restoreBackup(input("", backup), goOn)),
    paste: (text: string) => importText(text, goOn),
    importFiles: (files: Record<string, string | Uint8Array>, report = goOn) =>
      importFiles(
        Object.entries(files).map(([path, content]) => input(path, content)),
        report,
      ),
  };
}

export type LibraryPage = Awaited<ReturnType<typeof openPage>>;

export function emptyLibrary(): Promise<LibraryPage> {
  newDevice();
  return openPage();
}

export function pgn(tags: Record<string, string>, moves: string): string {
  const head = Object.entries({ Game: "Chinese Chess", ...tags }).map(
    ([name, value]) => `[${name} "${value}"]\n`,
  );
  return `${head.join("")}\n${moves} ${tags.Result ?? "*"}\n\n`;
}
