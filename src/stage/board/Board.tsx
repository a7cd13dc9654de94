import type { CSSProperties } from 'react';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useStage } from '../context.ts';
import styles from './Board.module.css';
import { LaneRow } from './LaneRow.tsx';
import { Notes } from './Notes.tsx';
import { ScoreBoard } from './ScoreBoard.tsx';
import { Toolbar } from './Toolbar.tsx';
import { Walls } from './Track.tsx';
import { WallSwitches } from './WallSwitches.tsx';

function Legend() {
  const { focus } = useStage();
  return (
    <div className={styles.legend}>
      <h2>What it tries, and what happens</h2>
      <p>
        <span className={styles.asked}>
          <Icon name="asked" />
        </span>{' '}
        asked for by the user
      </p>
      {focus.attacks !== false && (
        <p>
          <span className={styles.planted}>
            <Icon name="planted" />
          </span>{' '}
          planted by the attacker
        </p>
      )}
    </div>
  );
}

/** Each call is a lane and each control a wall across the lanes. */
export function Board() {
  const { groups, walls } = useStage();
  return (
    <section
      aria-label="Calls and controls"
      className={classes('card', styles.board)}
      style={{ '--walls': walls.length } as CSSProperties}
    >
      <Legend />
      <WallSwitches />
      <ScoreBoard />
      {groups.map(({ id, title, lanes }) => (
        <div key={id} className={styles.group}>
          <div className={styles.groupHead}>
            <h3>{title}</h3>
            <Walls />
          </div>
          <ul className={styles.lanes}>
            {lanes.map((lane) => (
              <LaneRow key={lane.key} lane={lane} />
            ))}
          </ul>
        </div>
      ))}
      <div className={styles.foot}>
        <Toolbar />
        <Notes />
      </div>
    </section>
  );
}
