import { useStage } from '../context.ts';
import styles from './WallNumbers.module.css';

/** Past this many, titles no longer fit over their walls. */
export const MOST_TITLED = 6;

export function WallNumber({ index, on, title }: { index: number; on: boolean; title?: string }) {
  return (
    <span className={styles.number} data-on={on} title={title} aria-hidden="true">
      {index + 1}
    </span>
  );
}

export function WallNumbers() {
  const { walls, setup } = useStage();
  return (
    <div className={styles.numbers}>
      {walls.map(({ id, title }, index) => (
        <WallNumber key={id} index={index} on={setup.controls.includes(id)} title={title} />
      ))}
    </div>
  );
}
