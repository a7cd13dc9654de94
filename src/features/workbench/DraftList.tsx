import { useState } from 'react';
import { href } from '../../content/routes.ts';
import { undoReset, type Reset } from '../../state/progress/reset.ts';
import { Button } from '../../ui/Button.tsx';
import { asMoment, clipped } from '../../ui/format.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Section.tsx';
import { deleteDraft, useDrafts } from './drafts.ts';
import styles from './Workbench.module.css';

export function DraftList() {
  const drafts = useDrafts();
  const [deleted, setDeleted] = useState<Reset>();
  if (drafts.length === 0 && !deleted) return null;

  function undo(): void {
    if (deleted) undoReset(deleted);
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
          You deleted {clipped(deleted.what, 100)}. A copy stays on the{' '}
          <a href={href('progress')}>Progress page</a> until you delete it for good.
        </Notice>
      )}
      {drafts.length > 0 && (
        <ul className="card">
          {drafts.map(({ id, draft }) => (
            <li key={id} className={styles.draft}>
              <a href={href('design', id)}>{clipped(draft.title, 80)}</a>
              <span className="muted">{asMoment(draft.at)}</span>
              <Button look="quiet" onClick={() => setDeleted(deleteDraft(id, draft.title))}>
                Delete<span className="unseen"> {draft.title}</span>
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
