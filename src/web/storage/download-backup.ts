import { download } from "../ui/download.ts";
import { writeBackup } from "./backup-format.ts";
import { withContents } from "./games.ts";
import { readAll } from "./store.ts";

/** Saves the whole library as one file, with whatever could not be stored. */
export async function downloadBackup(): Promise<void> {
  const text = writeBackup({
    games: await withContents(await readAll("games")),
    collections: await readAll("collections"),
    sources: await readAll("sources"),
    reviews: await readAll("reviews"),
    drills: await readAll("drills"),
    solved: await readAll("solved"),
  });
  download(`qiju-library-${new Date().toISOString().slice(0, 10)}.json`, text, "application/json");
}
