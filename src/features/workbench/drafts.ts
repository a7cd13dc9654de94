import { KINDS, type Saved } from '../../state/progress/kinds.ts';
import { randomId } from '../../state/random-id.ts';
import { putText, readStored, saveStored, storedTexts, useRevision } from '../../state/stored.ts';

export type Draft = Saved<'design'>;

const PREFIX = 'design.';

export const readDraft = (id: string) => readStored(PREFIX + id, KINDS.design);
export const deleteDraft = (id: string) => putText(PREFIX + id, null);
export const restoreDraft = (id: string, draft: Draft) =>
  saveStored(PREFIX + id, KINDS.design, draft);

export function saveDraft(id: string, part: Partial<Draft>): void {
  restoreDraft(id, { title: 'Untitled', yaml: '', ...readDraft(id), ...part, at: Date.now() });
}

export function createDraft(yaml: string, title: string): string {
  const id = randomId().slice(0, 8);
  saveDraft(id, { yaml, title });
  return id;
}

/** Newest first. */
function storedDrafts() {
  return [...storedTexts().keys()]
    .flatMap((key) => {
      const id = key.slice(PREFIX.length);
      const draft = key.startsWith(PREFIX) && !id.includes('.') && readDraft(id);
      return draft ? { id, draft } : [];
    })
    .sort((a, b) => b.draft.at - a.draft.at);
}

export function useDrafts() {
  useRevision();
  return storedDrafts();
}

/** The title, numbered if another draft has it. */
export function freeTitle(title: string): string {
  const taken = new Set(storedDrafts().map(({ draft }) => draft.title));
  let free = title;
  for (let number = 2; taken.has(free); number++) free = `${title} ${number}`;
  return free;
}
