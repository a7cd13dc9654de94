import { mergeOf } from '../../../state/progress/merge.ts';
import {
  forgetReset,
  progressOf,
  readResets,
  undoReset,
  type Reset,
} from '../../../state/progress/reset.ts';
import type { Progress } from '../../../state/progress/snapshot.ts';
import { Button } from '../../../ui/Button.tsx';
import { clipped, counted } from '../../../ui/format.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { describeKeys, describeMerge } from './describe.ts';
import styles from './Progress.module.css';

const OWNERS = { mine: 'your newer', theirs: 'the earlier' };

function WayBack({ reset, progress }: { reset: Reset; progress: Progress }) {
  const what = clipped(reset.what, 100);
  const merge = mergeOf(progress, progressOf(reset), 'theirs');
  const meetsNewerWork = merge.aside.length > 0 || Object.keys(merge.changed).length > 0;
  function forget(): void {
    const held = describeKeys(Object.keys(reset.texts));
    if (confirm(`Delete the copy of ${what} for good? It holds ${held}. This cannot be undone.`))
      forgetReset(reset);
  }
  return (
    <Notice
      action={
        <span className={styles.buttons}>
          <Button onClick={() => undoReset(reset)}>Put it back</Button>
          <Button look="quiet" onClick={forget}>
            Delete for good
          </Button>
        </span>
      }
    >
      You {reset.deleted ? 'deleted' : 'reset'} {what}. A copy stays in this browser until you
      delete it.
      {meetsNewerWork && (
        <span className={styles.outcome}>
          You have worked since. Putting it back: {describeMerge(merge, OWNERS).join(' ')}
        </span>
      )}
    </Notice>
  );
}

/** Each reset can be put back or deleted on its own. The latest stays in view. */
export function Resets({ progress, isRefused }: { progress: Progress; isRefused: boolean }) {
  const [latest, ...earlier] = readResets().toReversed();
  return (
    <>
      <div className={styles.wayBack}>
        {isRefused && (
          <Notice>
            Nothing was reset, because this browser has no room to keep a copy. Export your
            progress, then delete something that you no longer need.
          </Notice>
        )}
        {latest && <WayBack reset={latest} progress={progress} />}
      </div>
      {earlier.length > 0 && (
        <details className={styles.earlier}>
          <summary>{counted(earlier.length, 'earlier copy', 'earlier copies')}</summary>
          {earlier.map((reset, index) => (
            <WayBack key={index} {...{ reset, progress }} />
          ))}
        </details>
      )}
    </>
  );
}
