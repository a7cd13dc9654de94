import { REVIEWERS, type Reviewer } from '../../engine/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useStage, useView } from '../context.ts';
import { endingOf } from '../ending.ts';
import { gistOf } from '../lanes.ts';
import { stepOnce } from '../use-playback.ts';
import styles from './Toolbar.module.css';

const REVIEWER_NAMES: Record<Reviewer, string> = {
  careful: 'Careful',
  'approve-all': 'Approves all',
  you: 'You',
};

function Transport() {
  const { scenario, lanes, results, store } = useStage();
  const playing = useView((view) => view.playing);
  const played = useView((view) => view.played);
  const finished = played >= lanes.length;
  const last = playing || finished ? undefined : lanes[played - 1];
  const result = last && results.get(last.key);
  const ending = result && endingOf(scenario, last, result);
  return (
    <>
      <Button
        className={styles.play}
        onClick={() => store.setState({ playing: !playing, played: finished ? 0 : played })}
      >
        <Icon name={playing ? 'pause' : finished ? 'replay' : 'play'} />
        {playing ? 'Pause' : finished ? 'Replay' : 'Play'}
      </Button>
      <Button
        onClick={() => {
          store.setState({ playing: false });
          stepOnce(store, lanes.length);
        }}
      >
        <Icon name="step" />
        Step
      </Button>
      <p className="unseen" aria-live="polite">
        {ending && `${last.call.tool} ${gistOf(last)}. ${ending.word ?? ''} ${ending.text}`}
      </p>
    </>
  );
}

function ReviewerChoice() {
  const { setup, change, walls } = useStage();
  const isNeeded = walls.some(
    ({ id, require }) =>
      setup.controls.includes(id) && require.some((rule) => rule.else === 'review'),
  );
  if (!isNeeded) return null;
  return (
    <label className={styles.reviewer}>
      Reviewer
      <select
        value={setup.reviewer}
        onChange={(event) => change({ reviewer: event.target.value as Reviewer, answers: {} })}
      >
        {REVIEWERS.map((id) => (
          <option key={id} value={id}>
            {REVIEWER_NAMES[id]}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Toolbar() {
  const { undo, reset, focus, store } = useStage();
  const open = useView(({ panel }) => panel?.kind);
  const opener = (kind: 'compose') => ({
    'aria-expanded': open === kind,
    onClick: () => store.setState({ panel: open === kind ? undefined : { kind } }),
  });
  return (
    <div className={styles.toolbar}>
      <Transport />
      {focus.explore !== false && <Button {...opener('compose')}>Be the model</Button>}
      <div className={styles.end}>
        <ReviewerChoice />
        <Button look="quiet" idle={!undo} onClick={undo}>
          <Icon name="undo" />
          Undo
        </Button>
        <Button look="quiet" idle={!reset} onClick={reset}>
          Reset
        </Button>
      </div>
    </div>
  );
}
