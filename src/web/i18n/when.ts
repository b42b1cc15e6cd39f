import { locale } from "./locale.ts";

/** A time to come, as in "in 10 minutes" or "in 3 days". */
export function when(timeMs: number): string {
  const format = new Intl.RelativeTimeFormat(locale.value);
  const minutes = Math.max(1, Math.round((timeMs - Date.now()) / 60_000));
  if (minutes < 60) return format.format(minutes, "minute");
  const hours = Math.round(minutes / 60);
  return hours < 24 ? format.format(hours, "hour") : format.format(Math.round(hours / 24), "day");
}
