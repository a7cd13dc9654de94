import { KINDS, type Saved } from '../../state/progress/kinds.ts';
import { reset, type Reset } from '../../state/progress/reset.ts';
import { randomId } from '../../state/random-id.ts';
import { putText, readStored, saveStored, storedTexts, useRevision } from '../../state/stored.ts';
import type { Edit } from './edits.ts';

export type DesignDraft = Omit<Saved<'design'>, 'pending'> & { pending?: Edit[] };

const PREFIX = 'design.';

export const readDesign = (id: string) =>
  readStored(PREFIX + id, KINDS.design) as DesignDraft | undefined;

/** It goes to the trash, from where it can be put back. */
export function deleteDraft(id: string, title: string): Reset | undefined {
  const copy = reset({ what: `the draft “${title}”`, deleted: true }, (key) => key === PREFIX + id);
  if (!copy && confirm('This browser has no room to keep a copy. Delete the draft for good?'))
    putText(PREFIX + id, null);
  return copy;
}

export function saveDesign(id: string, part: Partial<DesignDraft>): void {
  const draft = { title: 'Untitled', yaml: '', ...readDesign(id), ...part, at: Date.now() };
  saveStored(PREFIX + id, KINDS.design, draft);
}

/** The id of the draft that holds this text, which is made if there is none. */
export function draftWith(yaml: string, title: string): string {
  const known = storedDrafts().find(({ draft }) => draft.yaml.trim() === yaml.trim());
  if (known) return known.id;
  const id = randomId().slice(0, 8);
  saveDesign(id, { yaml, title: freeTitle(title) });
  return id;
}

/** Newest first. */
function storedDrafts() {
  return [...storedTexts().keys()]
    .flatMap((key) => {
      const id = key.slice(PREFIX.length);
      const draft = key.startsWith(PREFIX) && !id.includes('.') && readDesign(id);
      return draft ? { id, draft } : [];
    })
    .sort((a, b) => b.draft.at - a.draft.at);
}

export function useDrafts() {
  useRevision();
  return storedDrafts();
}

/** The title, numbered if another draft has it. */
export function freeTitle(title: string, forDraft?: string): string {
  const others = storedDrafts().filter(({ id }) => id !== forDraft);
  const taken = new Set(others.map(({ draft }) => draft.title));
  let free = title;
  for (let number = 2; taken.has(free); number++) free = `${title} ${number}`;
  return free;
}
