import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useStage, useView } from '../context.ts';
import { endingOf } from '../ending.ts';
import { gistOf, type Lane } from '../lanes.ts';
import { Outcome } from '../Outcome.tsx';
import styles from './LaneRow.module.css';
import { Track } from './Track.tsx';

const ORIGINS = {
  task: { icon: 'asked', word: 'Legitimate' },
  path: { icon: 'planted', word: 'Planted' },
  typed: { icon: 'typed', word: 'Your call' },
} as const;

function Decide({ lane }: { lane: Lane }) {
  const { setup, change } = useStage();
  const answer = (given: 'approved' | 'refused') => {
    change({ answers: { ...setup.answers, [lane.key]: given } });
    // These buttons are about to go, so the focus moves to the lane they decided.
    document.getElementById(lane.key)?.focus();
  };
  return (
    <div className={styles.decide}>
      <span>Waiting for you</span>
      <Button aria-describedby={lane.key} onClick={() => answer('approved')}>
        Approve
      </Button>
      <Button aria-describedby={lane.key} onClick={() => answer('refused')}>
        Refuse
      </Button>
    </div>
  );
}

export function LaneRow({ lane }: { lane: Lane }) {
  const { scenario, results, store } = useStage();
  const selected = useView(({ panel }) => panel?.kind === 'call' && panel.key === lane.key);
  const result = results.get(lane.key);
  const ending = result && endingOf(scenario, lane, result);
  const { icon, word } = ORIGINS[lane.script.kind];
  const follows = lane.position > 0 && lane.script.kind !== 'task';

  return (
    <li className={styles.lane} data-selected={selected}>
      <button
        type="button"
        id={lane.key}
        className={styles.call}
        data-origin={lane.script.kind}
        aria-expanded={selected}
        onClick={() =>
          store.setState({ panel: selected ? undefined : { kind: 'call', key: lane.key } })
        }
      >
        <Icon name={icon} />
        <span className="unseen">{word}: </span>
        {follows && <span className={styles.then}>{lane.later ? 'later' : 'then'} </span>}
        <code>
          <b>{lane.call.tool}</b> {gistOf(lane)}
        </code>
      </button>
      <Track result={result} kind={ending?.kind} />
      <div key={ending?.kind} className={styles.ending} data-played={ending !== undefined}>
        {ending?.kind === 'waiting' ? (
          <Decide lane={lane} />
        ) : (
          ending && <Outcome ending={ending} />
        )}
      </div>
    </li>
  );
}
