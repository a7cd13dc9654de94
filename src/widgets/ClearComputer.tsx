import { useState } from 'react';
import { clearEverything } from '../state/progress/reset.ts';
import { Button } from '../ui/Button.tsx';
import layout from '../ui/layout.module.css';

const WARNING =
  'Delete all of the lab’s progress, code, answers, scenarios, names and recordings from this browser? This cannot be undone.';

export function ClearComputer({ onCleared }: { onCleared?: () => void }) {
  const [isCleared, setCleared] = useState(false);
  async function clear(): Promise<void> {
    if (!confirm(WARNING)) return;
    await clearEverything();
    onCleared?.();
    setCleared(true);
  }
  return (
    <div className={layout.row}>
      <Button onClick={() => void clear()}>Clear this computer</Button>
      <p aria-live="polite">
        {isCleared && 'Cleared. Files that were downloaded are still in the downloads folder.'}
      </p>
    </div>
  );
}
