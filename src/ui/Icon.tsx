import { memo } from 'react';
import styles from './Icon.module.css';

const STROKED = {
  check: 'M3 8.5l3.2 3.2L13 4.8',
  cross: 'M4 4l8 8M12 4l-8 8',
  replay: 'M13 8a5 5 0 1 1-1.7-3.75M12 1.5v3.2H8.8',
  undo: 'M6 3L2.8 6.2 6 9.4M3 6.2h6.4a3.6 3.6 0 0 1 0 7.2H7',
  arrow: 'M2.5 8h11M9 3.5L13.5 8 9 12.5',
  info: 'M8 14.3A6.3 6.3 0 1 0 8 1.7a6.3 6.3 0 0 0 0 12.6M8 7.5V11M8 5v.1',
  link: 'M6.8 9.2a3 3 0 0 0 4.2 0l2-2A3 3 0 0 0 8.8 3l-.6.6M9.2 6.8a3 3 0 0 0-4.2 0l-2 2A3 3 0 0 0 7.2 13l.6-.6',
  download: 'M8 2v8M4.5 7L8 10.5 11.5 7M3 13.5h10',
  table: 'M2.5 3h11v10h-11zM2.5 6.5h11M6.5 3v10',
  residual: 'M8 2.8L13.8 13H2.2z',
  ring: 'M8 3.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3L14 14',
  dash: 'M4 8h8',
};

const FILLED = {
  asked: 'M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8',
  planted: 'M8 2.5L13.5 8 8 13.5 2.5 8z',
  typed: 'M4 4h8v8H4z',
  harm: 'M8 2l6.5 11.5h-13z',
  play: 'M4 2.5l9.5 5.5L4 13.5z',
  pause: 'M4 3h3v10H4zM9 3h3v10H9z',
  step: 'M3 3l7 5-7 5zM11 3h2v10h-2z',
  wall: 'M6 1.5h4v13H6z',
  person: 'M8 2a2.8 2.8 0 1 0 0 5.6A2.8 2.8 0 0 0 8 2M2.8 14a5.2 5.2 0 0 1 10.4 0z',
  theme: 'M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1m0 1.5a5.5 5.5 0 0 1 0 11z',
};

export type IconName = keyof typeof STROKED | keyof typeof FILLED;

const PATHS = { ...STROKED, ...FILLED };

export const Icon = memo(function Icon({ name }: { name: IconName }) {
  return (
    <svg
      className={name in FILLED ? styles.filled : styles.stroked}
      viewBox="0 0 16 16"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
});
