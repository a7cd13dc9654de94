import levels from 'content:ladder';
import { Suspense, useState } from 'react';
import type { Level } from '../../content/schema/ladder.ts';
import { WorkPlace } from '../../state/progress/work.ts';
import { Icon } from '../../ui/Icon.tsx';
import styles from './Ladder.module.css';
import { LevelView } from './LevelView.tsx';
import { firstUnwon, PLACE, useLevel } from './saved.ts';

function Rung({
  level,
  isCurrent,
  onPick,
}: {
  level: Level;
  isCurrent: boolean;
  onPick: () => void;
}) {
  const {
    value: { won },
  } = useLevel(level.id);
  return (
    <li>
      <button
        type="button"
        aria-current={isCurrent ? 'step' : undefined}
        data-won={won}
        title={level.title}
        onClick={onPick}
      >
        <span className="unseen">Level </span>
        {levels.indexOf(level) + 1}
        <span className="unseen">
          : {level.title}
          {won && ', done'}
        </span>
        {won && <Icon name="check" />}
      </button>
    </li>
  );
}

interface Props {
  /** The levels on offer. Default: all. */
  only?: readonly string[];
  /** A page keeps the level in its link. Without these, the ladder keeps it. */
  current?: string;
  onPick?: (id: string) => void;
}

export default function Ladder({ only, current, onPick }: Props) {
  const offered = levels.filter(({ id }) => only?.includes(id) ?? true);
  const [picked, setPicked] = useState(() => firstUnwon(offered));
  const level = offered.find(({ id }) => id === (current ?? picked));
  const pick = onPick ?? setPicked;
  const [reached, setReached] = useState<string>();
  if (!level) return null;

  const next = offered[offered.indexOf(level) + 1];
  const goOn = next && (() => (pick(next.id), setReached(next.id)));
  return (
    <WorkPlace value={PLACE}>
      <nav aria-label="Levels">
        <ol className={styles.rungs}>
          {offered.map((each) => (
            <Rung
              key={each.id}
              level={each}
              isCurrent={each === level}
              onPick={() => pick(each.id)}
            />
          ))}
        </ol>
      </nav>
      <Suspense>
        <LevelView
          key={level.id}
          level={level}
          number={levels.indexOf(level) + 1}
          before={levels[levels.indexOf(level) - 1]}
          onNext={goOn}
          takesFocus={reached === level.id}
        />
      </Suspense>
    </WorkPlace>
  );
}
