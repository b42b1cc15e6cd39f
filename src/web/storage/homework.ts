import { type Homework, type HomeworkResult, idOf, type Mark } from "../../learn/homework.ts";
import { Records } from "./records.ts";

interface StoredHomework {
  version: 1;
  /** For the bin. */
  name: string;
  homework: Homework;
  /** Whether it was set here, and not received. */
  own: boolean;
  savedAt: number;
}

/** By the homework's id. The keys of the other two kinds begin with that id and a slash. */
const sets = new Records<StoredHomework>("homework", 1);
const marks = new Records<{ version: 1; mark: Mark }>("homework-mark", 1);
const results = new Records<HomeworkResult>("homework-result", 1);

export async function loadHomework(id: string): Promise<Homework | undefined> {
  return (await sets.get(id))?.homework;
}

/** Resolves to its id. Homework that is there already keeps its marks and results. */
export async function keepHomework(homework: Homework, own: boolean): Promise<string> {
  const id = idOf(homework);
  if (own || !(await sets.get(id)))
    await sets.put(id, { version: 1, name: homework.name, homework, own, savedAt: Date.now() });
  return id;
}

export async function loadMarks(id: string, count: number): Promise<Mark[]> {
  const stored = await marks.all(`${id}/`);
  return Array.from({ length: count }, (_, index) => stored.get(`${id}/${index}`)?.mark ?? null);
}

/** The first mark stands, in whichever tab it was earned. */
export async function saveMark(id: string, index: number, mark: Mark): Promise<void> {
  const key = `${id}/${index}`;
  if (!(await marks.get(key))) await marks.put(key, { version: 1, mark });
}

/** Resolves to a function that brings them back. */
export async function discardMarks(id: string): Promise<() => Promise<void>> {
  return marks.discard([...(await marks.all(`${id}/`)).keys()]);
}

export async function keepResult(result: HomeworkResult): Promise<void> {
  await results.put(`${result.homework}/${idOf(result)}`, result);
}

export async function loadResults(id: string): Promise<HomeworkResult[]> {
  return [...(await results.all(`${id}/`)).values()];
}

export interface HomeworkEntry {
  id: string;
  name: string;
  puzzles: number;
  /** Absent for a pupil's homework. */
  results?: number;
}

/** The latest first, and then what is known only by its results. */
export async function listHomework(): Promise<HomeworkEntry[]> {
  const entries = new Map<string, HomeworkEntry>();
  for (const [id, { name, homework, own }] of [...(await sets.all())].sort(
    (a, b) => b[1].savedAt - a[1].savedAt,
  ))
    entries.set(id, { id, name, puzzles: homework.puzzles.length, results: own ? 0 : undefined });
  for (const { homework: id, title, marks } of (await results.all()).values()) {
    const entry = entries.get(id) ?? { id, name: title, puzzles: marks.length };
    entries.set(id, { ...entry, results: (entry.results ?? 0) + 1 });
  }
  return [...entries.values()];
}

/** Moves homework to the bin, with its results. Resolves to a function that brings all back. */
export async function discardHomework(id: string): Promise<() => Promise<unknown>> {
  const undo = [await sets.discard([id]), await results.discard([...(await results.all(`${id}/`)).keys()])];
  return () => Promise.all(undo.map((bringBack) => bringBack()));
}
