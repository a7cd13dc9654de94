import specimens from 'content:specimens';
import { useId } from 'react';
import * as z from 'zod/mini';
import { byId, idsOf } from '../../base/ids.ts';
import { useJob } from '../../jobs/use-job.ts';
import { readSetting } from '../../policy/settings.ts';
import { useJotting } from '../../state/progress/work.ts';
import { Awaiting } from '../../ui/Awaiting.tsx';
import { classes } from '../../ui/classes.ts';
import layout from '../../ui/layout.module.css';
import { Segmented } from '../../ui/Segmented.tsx';
import styles from './Inspector.module.css';
import { LinkFindings } from './LinkFindings.tsx';
import { tooLong } from './too-long.ts';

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
  const listed = readSetting({ type: 'hosts', title: '', value: [] }, typed);
  const hosts = 'value' in listed && typeof listed.value !== 'number' ? listed.value : [];
  const refusal = tooLong(text);
  const {
    value: report,
    error = refusal,
    pending,
  } = useJob('inspectLinks', refusal ? undefined : [text, { ...policy, hosts }]);
  const problem = 'problem' in listed ? `Allowed hosts: ${listed.problem}.` : error;

  return (
    <div className={styles.inspector}>
      <div className={classes('card', layout.stack)}>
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
        <p className={layout.small}>
          A mailto link may go only to {policy.email}. Nothing here is opened or loaded.
        </p>
      </div>
      <div className={classes('card', layout.stack)} aria-busy={pending}>
        {report && !problem ? (
          <LinkFindings report={report} />
        ) : (
          <Awaiting error={problem}>Reading…</Awaiting>
        )}
      </div>
    </div>
  );
}
