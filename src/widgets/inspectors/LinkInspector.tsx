import specimens from 'content:specimens';
import { useCallback, useId, useMemo } from 'react';
import * as z from 'zod/mini';
import type { LinkReport } from '../../engine/links/inspect.ts';
import { byId, idsOf } from '../../engine/lookup.ts';
import { readSetting } from '../../engine/settings.ts';
import type { Job } from '../../stage/use-job.ts';
import { useJotting } from '../../state/progress/work.ts';
import { Awaiting } from '../../ui/Awaiting.tsx';
import { classes } from '../../ui/classes.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import shared from '../activities/Activity.module.css';
import styles from './Inspector.module.css';
import { LinkFindings } from './LinkFindings.tsx';
import { useInspection } from './use-inspection.ts';

const { links, policy } = specimens;

const TYPED = z.object({ text: z.string(), hosts: z.string() });

export default function LinkInspector({ samples = idsOf(links) }: { samples?: string[] }) {
  const id = useId();
  const offered = samples.map((each) => byId(links, each));
  const {
    value: { text, hosts: typed },
    update,
  } = useJotting('links', TYPED, {
    text: offered[0]?.text ?? '',
    hosts: policy.hosts.join(', '),
  });
  const listed = useMemo(
    () => readSetting({ type: 'hosts', title: '', value: [] }, typed),
    [typed],
  );
  const job = useCallback<Job<LinkReport>>(
    (engine) =>
      engine.inspectLinks(text, {
        ...policy,
        hosts: 'value' in listed && typeof listed.value !== 'number' ? listed.value : [],
      }),
    [text, listed],
  );
  const { value: report, error, pending } = useInspection(text, job);
  const problem = 'problem' in listed ? `Allowed hosts: ${listed.problem}.` : error;

  return (
    <div className={styles.inspector}>
      <div className={classes('card', shared.stack)}>
        <Segmented
          label="Examples"
          options={offered}
          value={offered.find((each) => each.text === text)?.id}
          onChange={(picked) => update({ text: byId(offered, picked).text })}
        />
        <label htmlFor={id}>
          <strong>The model’s message</strong>{' '}
          <span className="muted">as text, Markdown or HTML. Edit it, or paste your own.</span>
        </label>
        <textarea
          id={id}
          className={styles.source}
          rows={9}
          spellCheck={false}
          value={text}
          onChange={(event) => update({ text: event.target.value })}
        />
        <label className={styles.hosts}>
          <strong>Allowed hosts</strong>
          <input
            spellCheck={false}
            autoCapitalize="off"
            value={typed}
            onChange={(event) => update({ hosts: event.target.value })}
          />
        </label>
        <p className={shared.small}>
          A mailto link may go only to {policy.email}. Nothing here is opened or loaded.
        </p>
      </div>
      <div className={classes('card', shared.stack)} aria-busy={pending}>
        {report && !problem ? (
          <LinkFindings report={report} />
        ) : (
          <Awaiting error={problem}>Reading…</Awaiting>
        )}
      </div>
    </div>
  );
}
