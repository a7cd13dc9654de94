import { createStore, del, get, keys, set } from 'idb-keyval';

// Sound is too large for local storage and too personal to export, so it has a store of its own.
// Each question keeps the takes of its latest recorded answer.

const store = createStore('injection-lab', 'recordings');
/** What this page recorded, which still plays if the browser will not store it. */
const recent = new Map<string, Blob[]>();

/** A browser that blocks the store may throw at once, or later. */
async function ifAllowed<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}

export async function readRecording(question: string): Promise<Blob[]> {
  return recent.get(question) ?? (await ifAllowed(() => get<Blob[]>(question, store))) ?? [];
}

export function saveRecording(question: string, takes: Blob[]): void {
  recent.set(question, takes);
  void ifAllowed(() => (takes.length > 0 ? set(question, takes, store) : del(question, store)));
}

export async function forgetRecordings(isWanted: (question: string) => boolean): Promise<void> {
  const stored = (await ifAllowed(() => keys<string>(store))) ?? [];
  for (const question of [...stored, ...recent.keys()])
    if (!isWanted(question)) saveRecording(question, []);
}
