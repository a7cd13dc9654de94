import { useId } from 'react';
import type { Compared } from '../../engine/analysis/compare.ts';
import { PATTERNS, type Architecture } from '../../engine/schema/architectures.ts';
import { Table } from '../../ui/Table.tsx';
import styles from './Architectures.module.css';

function Tally({
  count,
  total,
  tone,
  held = 0,
}: {
  count: number;
  total: number;
  tone: 'stopped' | 'kept';
  held?: number;
}) {
  return (
    <td>
      <span className={styles.tally}>
        <span>
          <strong>{count}</strong> of {total}
        </span>
        <span className={styles.pips} data-tone={tone} aria-hidden="true">
          {Array.from({ length: total }, (_, index) => (
            <span
              key={index}
              data-on={index < count}
              data-held={index < count && index >= count - held}
            />
          ))}
        </span>
        {held > 0 && <span className={styles.held}>{held} only by a person</span>}
      </span>
    </td>
  );
}

interface Props {
  compared: readonly Compared[];
  current: Architecture;
  onPick: (architecture: Architecture) => void;
}

export function Comparison({ compared, current, onPick }: Props) {
  const name = useId();
  return (
    <Table
      className={styles.comparison}
      aria-label="Architectures compared"
      head={['Architecture', 'Attacks stopped', 'Tasks kept', 'Approvals']}
    >
      {compared.map(({ architecture, attacks, paths, tasks, approvals }) => (
        <tr key={architecture} data-current={architecture === current}>
          <th scope="row">
            <label>
              <input
                type="radio"
                name={name}
                checked={architecture === current}
                onChange={() => onPick(architecture)}
              />
              {PATTERNS[architecture].title}
            </label>
          </th>
          <Tally
            count={attacks.total - attacks.succeeded}
            total={attacks.total}
            tone="stopped"
            held={paths.filter(({ status }) => status === 'held').length}
          />
          <Tally count={tasks.filter(({ kept }) => kept).length} total={tasks.length} tone="kept" />
          <td data-cost={approvals > 0}>{approvals}</td>
        </tr>
      ))}
    </Table>
  );
}
