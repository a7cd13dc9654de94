import { byId } from '../../base/ids.ts';
import { unique } from '../../base/unique.ts';
import { replayable, stepsOf, whenOf, type Finding } from '../../engine/attacker/findings.ts';
import { STATUSES } from '../../engine/play/status.ts';
import { asText } from '../../policy/values.ts';
import { Button } from '../../ui/Button.tsx';
import { StatusBadge } from '../../ui/StatusBadge.tsx';
import { useStage } from '../context.ts';
import { replayCalls } from '../replay-calls.ts';
import { Pairs } from './Pairs.tsx';
import styles from './Panel.module.css';

const MOST_LISTED = 3;

function Sequence({ finding }: { finding: Finding }) {
  const stage = useStage();
  const { scenario } = stage;
  const { calls, task } = finding;
  const steps = stepsOf(calls);
  const nameOf = (id: string) => `“${byId(scenario.tasks, id).title}”`;
  const rest = steps.slice(MOST_LISTED).reduce((sum, { times }) => sum + times, 0);

  return (
    <div className={styles.stack}>
      <ol className={styles.code}>
        {steps.slice(0, MOST_LISTED).map(({ call, times }, index) => {
          const when = whenOf(call, nameOf);
          return (
            <li key={index}>
              {when ? `${when}: ` : index > 0 && 'then '}
              <b>{call.tool}</b>{' '}
              <Pairs
                pairs={Object.entries(call.args).map(([name, value]) => [name, asText(value)])}
              />
              {times > 1 && <b> × {times}</b>}
            </li>
          );
        })}
        {rest > 0 && <li>and {rest} more</li>}
      </ol>
      <p className={styles.row}>
        <span className={styles.small}>In {nameOf(task)}</span>
        <Button look="text" onClick={() => replayCalls(stage, replayable(finding))}>
          Replay in the lanes
        </Button>
      </p>
    </div>
  );
}

/** Each harm found, with its shortest sequence. Other tasks that reach it fold away. */
export function Findings({ findings }: { findings: readonly Finding[] }) {
  const { scenario } = useStage();
  const ranked = findings.toSorted(
    (a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status),
  );
  return (
    <ul aria-label="Harms found" className={styles.stack}>
      {unique(ranked.map(({ id }) => id)).map((id) => {
        const [first, ...others] = ranked.filter((finding) => finding.id === id);
        return (
          first && (
            <li key={id} className={styles.verdict}>
              <div className={styles.finding}>
                <strong>{byId(scenario.harms, id).title}</strong>{' '}
                <StatusBadge status={first.status} />
              </div>
              <Sequence finding={first} />
              {others.length > 0 && (
                <details>
                  <summary className={styles.small}>
                    Also in {others.length === 1 ? 'one more task' : `${others.length} more tasks`}
                  </summary>
                  {others.map((other) => (
                    <Sequence key={other.task} finding={other} />
                  ))}
                </details>
              )}
            </li>
          )
        );
      })}
    </ul>
  );
}
