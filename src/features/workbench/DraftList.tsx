import { useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { clipped } from '../../ui/format.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Section.tsx';
import { deleteDraft, restoreDraft, useDrafts } from './drafts.ts';
import styles from './Workbench.module.css';

export function DraftList() {
  const drafts = useDrafts();
  const [deleted, setDeleted] = useState<(typeof drafts)[number]>();
  if (drafts.length === 0 && !deleted) return null;

  function undo(): void {
    if (deleted) restoreDraft(deleted.id, deleted.draft);
    setDeleted(undefined);
  }
  return (
    <Section title="Your drafts" lead="They save as you work, and go with your exported progress.">
      {deleted && (
        <Notice
          action={
            <Button autoFocus onClick={undo}>
              Undo
            </Button>
          }
        >
          “{clipped(deleted.draft.title, 80)}” was deleted.
        </Notice>
      )}
      {drafts.length > 0 && (
        <ul className="card">
          {drafts.map(({ id, draft }) => (
            <li key={id} className={styles.draft}>
              <a href={`#/workbench/${id}`}>{clipped(draft.title, 80)}</a>
              <span className="muted">
                {new Date(draft.at).toLocaleString(undefined, {
                  dateStyle: 'medium',
                  timeStyle: 'short',
                })}
              </span>
              <Button
                look="quiet"
                onClick={() => {
                  setDeleted({ id, draft });
                  deleteDraft(id);
                }}
              >
                Delete<span className="unseen"> {draft.title}</span>
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
