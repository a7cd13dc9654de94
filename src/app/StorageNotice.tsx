import { useState } from 'react';
import { href } from '../content/routes.ts';
import { progressDownload } from '../state/progress/export.ts';
import { readProgress } from '../state/progress/snapshot.ts';
import { ASIDE, useHasReplaced, useIsUnsaved } from '../state/stored.ts';
import { Button } from '../ui/Button.tsx';
import { download } from '../ui/download.ts';
import { Notice } from '../ui/Notice.tsx';
import styles from './App.module.css';

const hasUnreadable = () => Object.keys(readProgress().aside).some((key) => !ASIDE.test(key));

/** Says so when work cannot be stored, or when stored work cannot be read. */
export default function StorageNotice() {
  const isUnsaved = useIsUnsaved();
  const [wasUnreadable] = useState(hasUnreadable);
  const [isDismissed, setIsDismissed] = useState(false);
  const isUnreadable = (useHasReplaced() || wasUnreadable) && !isDismissed;
  return (
    (isUnsaved || isUnreadable) && (
      <div className={styles.notices}>
        {isUnsaved && (
          <Notice action={<Button onClick={() => download(...progressDownload())}>Export</Button>}>
            This browser would not store your work. The lab still runs, but export your progress
            before you close or reload this tab.
          </Notice>
        )}
        {isUnreadable && (
          <Notice action={<Button onClick={() => setIsDismissed(true)}>Dismiss</Button>}>
            Some saved work is damaged or comes from a newer release. It is{' '}
            <a href={href('progress')}>kept aside</a>, and the rest is as you left it.
          </Notice>
        )}
      </div>
    )
  );
}
