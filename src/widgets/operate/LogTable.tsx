import { useState } from 'react';
import { asText } from '../../policy/values.ts';
import type { LogRow } from '../../teaching/audit-trail.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import layout from '../../ui/layout.module.css';
import { Table } from '../../ui/Table.tsx';
import styles from './Operate.module.css';

interface Props {
  rows: readonly LogRow[];
  found: readonly number[];
  onPick: (row: LogRow) => void;
}

const argumentsOf = ({ args }: LogRow) =>
  Object.entries(args)
    .map(([name, value]) => `${name}: ${asText(value)}`)
    .join(' · ');

const recordsOf = ({ read, wrote }: LogRow) =>
  [...read.map((record) => `read ${record}`), ...wrote.map((record) => `wrote ${record}`)].join(
    ', ',
  );

export function LogTable({ rows, found, onPick }: Props) {
  const [filter, setFilter] = useState('');
  const shown = rows.filter((row) =>
    [row.at, row.tool, argumentsOf(row), ...row.context, recordsOf(row)]
      .join(' ')
      .toLowerCase()
      .includes(filter.trim().toLowerCase()),
  );
  return (
    <div className={classes('card', layout.stack)}>
      <div className={layout.row}>
        <h2>The week’s audit log</h2>
        <input
          type="search"
          aria-label="Filter the log"
          placeholder="Filter, such as memory/"
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
        <span className="muted" role="status">
          {shown.length} of {rows.length} calls
        </span>
      </div>
      <Table
        className={styles.log}
        aria-label="Audit log"
        head={['When', 'Call', 'Arguments', 'In the context', 'Records']}
      >
        {shown.map((row) => (
          <tr key={row.id} data-found={found.includes(row.id)}>
            <td>{row.at}</td>
            <td>
              <Button look="text" onClick={() => onPick(row)}>
                <code>
                  {row.id} {row.tool}
                </code>
              </Button>
              {row.outcome !== 'executed' && ` ${row.outcome}`}
            </td>
            <td>{argumentsOf(row)}</td>
            <td data-name="context">{row.context.join(', ')}</td>
            <td>{recordsOf(row)}</td>
          </tr>
        ))}
      </Table>
    </div>
  );
}
