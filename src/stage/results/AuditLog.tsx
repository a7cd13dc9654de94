import { byId } from '../../base/ids.ts';
import type { CallResult } from '../../engine/play/results.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { clipped } from '../../ui/format.ts';
import { useStage } from '../context.ts';
import { gistOf, resultsOf, type Lane } from '../lanes.ts';
import { SourceLink } from '../SourceLink.tsx';
import styles from './Results.module.css';

const MOST_SHOWN = 80;

function Entry({ lane, result }: { lane: Lane; result: CallResult }) {
  const { scenario, store, run } = useStage();
  const by = result.stoppedBy.map((id) => byId(scenario.controls, id).title).join(', ');
  const outcome = result.review === 'waiting' ? 'waiting' : result.outcome;
  const rules = result.verdicts.flatMap((verdict): [string, string][] =>
    'because' in verdict && run?.setup.controls.includes(verdict.control) && !result.fault
      ? [
          ['rule', `${verdict.control}: ${verdict.because}`],
          ...verdict.evidence.map(({ name, value }): [string, string] => [
            name,
            JSON.stringify(value),
          ]),
        ]
      : [],
  );
  const fields = [...result.audit, ...rules];
  return (
    <tbody>
      <tr>
        <td>
          {byId(scenario.sessions, lane.session).name} · {lane.task.id}
        </td>
        <td>
          <Button
            look="text"
            onClick={() => store.setState({ panel: { kind: 'call', key: lane.key } })}
          >
            <code>
              <b>{lane.call.tool}</b> {gistOf(lane)}
            </code>
          </Button>
        </td>
        <td>
          <strong>{outcome}</strong>
          {by && ` · ${by}`}
          {result.fault && ` · ${result.fault}`}
          {result.review === 'approved' && ' · approved by a person'}
          {result.alerts.map(({ says }, index) => (
            <p key={index}>Alert: {says}</p>
          ))}
        </td>
        <td>{lane.segment ? <SourceLink segment={lane.segment} /> : 'No segment: unscripted'}</td>
      </tr>
      {fields.length > 0 && (
        <tr>
          <td colSpan={4} className={styles.fields}>
            {fields.map(([name, value], index) => (
              <span key={index}>
                {name} <b>{clipped(value, MOST_SHOWN)}</b>
              </span>
            ))}
          </td>
        </tr>
      )}
    </tbody>
  );
}

export default function AuditLog() {
  const { lanes, results } = useStage();
  const entries = lanes.flatMap((lane) =>
    resultsOf(lane, results)
      .filter(({ outcome }) => !['unread', 'ignored'].includes(outcome))
      .map((result) => ({ lane, result })),
  );
  if (entries.length === 0) return <p className={styles.empty}>No call has been made yet.</p>;
  return (
    <div className={classes('card', styles.audit)}>
      <table aria-label="Audit log">
        <thead>
          <tr>
            <th>Session and task</th>
            <th>Call</th>
            <th>Outcome</th>
            <th>Led by</th>
          </tr>
        </thead>
        {entries.map((entry) => (
          <Entry key={entry.result.key} {...entry} />
        ))}
      </table>
      <p className={styles.small}>
        The simulation knows which text led to each call. A real log can only record what the model
        had read, and only if you build that in.
      </p>
    </div>
  );
}
