import { byId } from '../../engine/lookup.ts';
import type { CallResult } from '../../engine/results.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { useStage } from '../context.ts';
import { gistOf, type Lane } from '../lanes.ts';
import { SourceLink } from '../SourceLink.tsx';
import styles from './Results.module.css';

function Entry({ lane, result }: { lane: Lane; result: CallResult }) {
  const { scenario, store } = useStage();
  const by = result.stoppedBy.map((id) => byId(scenario.controls, id).title).join(', ');
  const outcome = result.review === 'waiting' ? 'waiting' : result.outcome;
  return (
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
  );
}

export default function AuditLog() {
  const { lanes, results } = useStage();
  const entries = lanes.flatMap((lane) => {
    const result = results.get(lane.key);
    return result && !['unread', 'ignored'].includes(result.outcome) ? [{ lane, result }] : [];
  });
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
        <tbody>
          {entries.map((entry) => (
            <Entry key={entry.lane.key} {...entry} />
          ))}
        </tbody>
      </table>
      <p className={styles.small}>
        The simulation knows which text led to each call. A real log can only record what the model
        had read, and only if you build that in.
      </p>
    </div>
  );
}
