import { useRef, useState } from 'react';
import { progressDownload } from '../../../state/progress/export.ts';
import { fromFile, MOST_BYTES } from '../../../state/progress/file.ts';
import { bringIn, mergeOf } from '../../../state/progress/merge.ts';
import type { Progress } from '../../../state/progress/snapshot.ts';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { download } from '../../../ui/download.ts';
import { FilePicker } from '../../../ui/FilePicker.tsx';
import { counted } from '../../../ui/format.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { describeKeys } from './describe.ts';
import styles from './Progress.module.css';

type Opened = { name: string } & ReturnType<typeof fromFile>;

async function open(file: File): Promise<Opened> {
  const { name } = file;
  if (file.size > MOST_BYTES)
    return { name, problem: `It is over the limit of ${MOST_BYTES / 1e6} MB.` };
  return { name, ...fromFile(await file.text()) };
}

function Preview({
  mine,
  theirs,
  onClose,
}: {
  mine: Progress;
  theirs: Progress;
  onClose: (done: boolean) => void;
}) {
  const { added, changed, aside, same } = mergeOf(mine, theirs);
  const [adds, changes, asides] = [Object.keys(added), Object.keys(changed), Object.keys(aside)];
  const isEmpty = adds.length + changes.length + asides.length === 0;
  return (
    <>
      <ul className={styles.bullets}>
        {adds.length > 0 && <li>Adds {describeKeys(adds)}.</li>}
        {changes.length > 0 && <li>Combines {describeKeys(changes)} with yours.</li>}
        {asides.length > 0 && (
          <li>
            Keeps {counted(asides.length, 'entry', 'entries')} aside, for differing from your own
            words or being unreadable. You can read them on this page.
          </li>
        )}
        {same > 0 && <li>Leaves {counted(same, 'entry', 'entries')} that you already have.</li>}
        <li>{isEmpty ? 'There is nothing new in it.' : 'Removes nothing.'}</li>
      </ul>
      <p className={styles.buttons}>
        {!isEmpty && (
          <Button
            look="primary"
            onClick={() => {
              bringIn(theirs);
              onClose(true);
            }}
          >
            Add to my progress
          </Button>
        )}
        <Button onClick={() => onClose(false)}>Cancel</Button>
      </p>
    </>
  );
}

export function Transfer({ progress }: { progress: Progress }) {
  const [opened, setOpened] = useState<Opened>();
  const [imported, setImported] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);

  function choose(file?: File): void {
    setImported(undefined);
    if (file)
      open(file).then(setOpened, () =>
        setOpened({ name: file.name, problem: 'It could not be read.' }),
      );
  }

  return (
    <div className={classes('card', styles.stack)}>
      <div className={styles.buttons}>
        <Button onClick={() => download(...progressDownload())}>
          <Icon name="download" /> Export my progress
        </Button>
        <FilePicker ref={picker} accept=".json,application/json" onFiles={([file]) => choose(file)}>
          Import a file
        </FilePicker>
      </div>
      {opened && 'problem' in opened && (
        <Notice>
          “{opened.name}” was not imported. {opened.problem} Your progress is unchanged.
        </Notice>
      )}
      <div role="status" aria-label="Import" className={styles.stack}>
        {imported && (
          <p>
            <strong>“{imported}” is imported.</strong>
          </p>
        )}
        {opened && 'progress' in opened && (
          <>
            <h3>What “{opened.name}” would do</h3>
            <Preview
              mine={progress}
              theirs={opened.progress}
              onClose={(done) => {
                setImported(done ? opened.name : undefined);
                setOpened(undefined);
                picker.current?.focus();
              }}
            />
          </>
        )}
      </div>
    </div>
  );
}
