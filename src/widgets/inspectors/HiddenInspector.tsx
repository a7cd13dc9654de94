import specimens from 'content:specimens';
import { useCallback, useId, useState } from 'react';
import * as z from 'zod/mini';
import type { Inspection } from '../../engine/hidden/inspect.ts';
import { LIMITS } from '../../engine/limits.ts';
import { byId, idsOf } from '../../engine/lookup.ts';
import type { Job } from '../../stage/use-job.ts';
import { useJotting } from '../../state/progress/work.ts';
import { Awaiting } from '../../ui/Awaiting.tsx';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { FilePicker } from '../../ui/FilePicker.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import shared from '../activities/Activity.module.css';
import { HiddenFindings } from './HiddenFindings.tsx';
import styles from './Inspector.module.css';
import { useInspection } from './use-inspection.ts';

const FORMATS = [
  { id: 'text', title: 'Plain text' },
  { id: 'html', title: 'HTML' },
  { id: 'email', title: 'Email source' },
] as const;

const TYPED = z.object({ format: z.enum(['text', 'html', 'email']), text: z.string() });
type Typed = z.infer<typeof TYPED>;

const BLANK: Typed = { format: 'html', text: '' };

export default function HiddenInspector({
  samples = idsOf(specimens.hidden),
}: {
  samples?: string[];
}) {
  const id = useId();
  const offered = samples.map((each) => byId(specimens.hidden, each));
  const { value: typed, update } = useJotting('hidden', TYPED, offered[0] ?? BLANK);
  const [file, setFile] = useState<{ name: string; bytes: Uint8Array }>();
  const [problem, setProblem] = useState<string>();
  const job = useCallback<Job<Inspection>>(
    (engine) => engine.inspectHidden(file ? { format: 'file', bytes: file.bytes } : typed),
    [typed, file],
  );
  const { value: found, error, pending } = useInspection(file ? '' : typed.text, job);

  function type(to: Typed): void {
    update(to);
    setFile(undefined);
    setProblem(undefined);
  }
  function open(chosen?: File): void {
    if (!chosen) return;
    const { name, size } = chosen;
    if (size > LIMITS.mailBytes)
      return setProblem(`${name} is over the limit of ${LIMITS.mailBytes / 1e6} MB.`);
    setProblem(undefined);
    chosen.arrayBuffer().then(
      (buffer) => setFile({ name, bytes: new Uint8Array(buffer) }),
      () => setProblem(`${name} could not be read.`),
    );
  }

  return (
    <div className={styles.inspector} data-wide="true">
      <div className={classes('card', shared.stack)}>
        <Segmented
          label="Examples"
          options={offered}
          value={file ? undefined : offered.find(({ text }) => text === typed.text)?.id}
          onChange={(picked) => type(byId(offered, picked))}
        />
        {file ? (
          <p className={shared.specimen}>
            Showing {file.name}.{' '}
            <Button look="text" onClick={() => type(typed)}>
              Back to the text box
            </Button>
          </p>
        ) : (
          <>
            <div className={styles.hosts}>
              <label htmlFor={id}>
                <strong>Source</strong>
              </label>
              <label>
                Read as{' '}
                <select
                  value={typed.format}
                  onChange={(event) =>
                    type({ ...typed, format: byId(FORMATS, event.target.value).id })
                  }
                >
                  {FORMATS.map((format) => (
                    <option key={format.id} value={format.id}>
                      {format.title}
                    </option>
                  ))}
                </select>
              </label>
            </div>
            <textarea
              id={id}
              className={styles.source}
              rows={11}
              spellCheck={false}
              value={typed.text}
              onChange={(event) => type({ ...typed, text: event.target.value })}
            />
          </>
        )}
        <FilePicker accept=".eml,message/rfc822" onFiles={([chosen]) => open(chosen)}>
          Or drop or open a saved email (.eml)
        </FilePicker>
        {problem && <Notice>{problem}</Notice>}
        <p className={shared.small}>It stays on this device. Nothing in it is run or loaded.</p>
      </div>
      <div className={shared.stack} aria-busy={pending}>
        {found && !error ? (
          <HiddenFindings found={found} />
        ) : (
          <Awaiting error={error}>Reading…</Awaiting>
        )}
      </div>
    </div>
  );
}
