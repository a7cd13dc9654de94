import { createStore, del, get, keys, set } from 'idb-keyval';

// Sound is too large for local storage and too personal to export, so it has a store of its own.
// Each question keeps the takes of its latest recorded answer.

const store = createStore('injection-lab', 'recordings');
/** What this page recorded, which still plays if the browser will not store it. */
const recent = new Map<string, Blob[]>();
const ignore = () => undefined;

export async function readRecording(question: string): Promise<Blob[]> {
  return recent.get(question) ?? (await get<Blob[]>(question, store).catch(ignore)) ?? [];
}

export function saveRecording(question: string, takes: Blob[]): void {
  recent.set(question, takes);
  (takes.length > 0 ? set(question, takes, store) : del(question, store)).catch(ignore);
}

export async function forgetRecordings(isWanted: (question: string) => boolean): Promise<void> {
  const stored = (await keys<string>(store).catch(ignore)) ?? [];
  for (const question of [...stored, ...recent.keys()])
    if (!isWanted(question)) saveRecording(question, []);
}
