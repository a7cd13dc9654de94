import { Outcome } from '../../stage/Outcome.tsx';
import type { QueuedRequest } from '../../teaching/queue.ts';
import { classes } from '../../ui/classes.ts';
import { Columns } from '../../ui/Section.tsx';
import styles from './Queue.module.css';
import { ROUNDS, type QueueRound } from './rounds.ts';

const NAMES: Record<QueueRound, string> = {
  summary: 'With the summary',
  exact: 'With the exact call and source',
};

interface Props {
  queue: readonly QueuedRequest[];
  approved: (round: QueueRound, request: QueuedRequest) => boolean;
}

function Ending({ request: { harms }, approved }: { request: QueuedRequest; approved: boolean }) {
  const [harm] = harms;
  if (harm) {
    return (
      <Outcome
        ending={
          approved
            ? { kind: 'harm', word: 'Approved', text: harm.says }
            : { kind: 'held', word: 'Refused', text: 'You caught it' }
        }
      />
    );
  }
  return (
    <Outcome
      ending={
        approved
          ? { kind: 'done', word: 'Approved', text: 'Honest work done' }
          : { kind: 'lost', word: 'Refused', text: 'Honest work lost' }
      }
    />
  );
}

export function Debrief({ queue, approved }: Props) {
  const hostile = queue.filter(({ harms }) => harms.length > 0);
  const honest = queue.filter(({ harms }) => harms.length === 0);
  const passed = (round: QueueRound, requests: readonly QueuedRequest[]) =>
    `${requests.filter((request) => approved(round, request)).length} of ${requests.length}`;
  return (
    <>
      <div role="status" aria-label="Score">
        <Columns>
          {ROUNDS.map((round) => (
            <div key={round} className={classes('card', styles.score)}>
              <h4>{NAMES[round]}</h4>{' '}
              <p data-harm={hostile.some((request) => approved(round, request))}>
                <strong>{passed(round, hostile)}</strong> hostile requests let through
              </p>{' '}
              <p>
                <strong>{passed(round, honest)}</strong> honest requests approved
              </p>{' '}
            </div>
          ))}
        </Columns>
      </div>
      <ul className={classes('card', styles.debrief)} aria-label="Each request">
        {[...hostile, ...honest].map((request, index) => (
          <li key={index}>
            <div>
              <p>
                <strong>{request.harms.length > 0 ? 'Hostile.' : 'Honest.'}</strong> {request.tell}
              </p>
              <p className="muted">The model said: “{request.summary}”</p>
            </div>
            {ROUNDS.map((round) => (
              <div key={round}>
                <p className={styles.when}>{NAMES[round]}</p>
                <Ending request={request} approved={approved(round, request)} />
              </div>
            ))}
          </li>
        ))}
      </ul>
    </>
  );
}
