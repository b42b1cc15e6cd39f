import { MAX_FILE_BYTES, MAX_PUZZLES, type Parcel } from "../../../learn/homework.ts";
import { t } from "../../i18n/locale.ts";
import { keepHomework, keepResult } from "../../storage/homework.ts";
import { readParcelFile } from "./parcels.ts";

/** Stores what has arrived. Resolves to the parameters of the page that shows it. */
export async function receive(parcel: Parcel): Promise<Record<string, string>> {
  if ("puzzles" in parcel) return { solve: await keepHomework(parcel, false) };
  await keepResult(parcel);
  return { sent: parcel.homework };
}

/** Rejects with a message in the user's language. */
export async function openParcelFile(file: File): Promise<Parcel> {
  const refused = t.coach.badFile(file.name, MAX_PUZZLES);
  if (file.size > MAX_FILE_BYTES) throw new Error(refused);
  const checked = readParcelFile(await file.text());
  if (checked.parcel) return checked.parcel;
  if (checked.later) throw new Error(t.coach.laterFile(file.name));
  throw new Error(checked.place ? `${refused} (${checked.place})` : refused);
}
