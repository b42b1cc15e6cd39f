import { homedir } from "node:os";
import { join } from "node:path";

/** Where Qiju keeps one kind of lasting data for this user. */
export function dataFolder(kind: string): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_DATA_HOME || LOCALAPPDATA || join(homedir(), ".local", "share"), "qiju", kind);
}
