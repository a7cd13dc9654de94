import { useEffect, useState } from 'react';
import { countThisTab, keepCopy, takeUpdate, useOffline } from '../state/offline.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import styles from './App.module.css';

/** The copy is several megabytes, so it waits until the first scene has had the network to itself. */
const WAIT_MS = 3000;

countThisTab();

export default function OfflineStatus() {
  const { copy, update } = useOffline();
  const [hasCompany, setHasCompany] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => void keepCopy(), WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <p aria-live="polite" className={styles.offline}>
      {update ? (
        <>
          {hasCompany && 'Close the lab’s other tabs first. '}
          <Button
            title="A new version is ready. It reloads this page, and keeps your work."
            onClick={() => void takeUpdate().then((isTaken) => setHasCompany(!isTaken))}
          >
            Update
          </Button>
        </>
      ) : (
        copy === 'ready' && (
          <>
            <Icon name="check" /> Ready offline
          </>
        )
      )}
    </p>
  );
}
