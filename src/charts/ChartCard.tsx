import { useId, useState, type ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { Icon } from '../ui/Icon.tsx';
import styles from './Chart.module.css';
import { useWidth } from './use-width.ts';

export interface ChartTable {
  head: readonly string[];
  rows: readonly (readonly string[])[];
}

interface Props {
  /** States the point of the chart as it now stands. */
  title: string;
  /** What is measured, and in what unit. */
  note: string;
  table: ChartTable;
  children: (width: number) => ReactNode;
}

function DataTable({ head, rows }: ChartTable) {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {head.map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ChartCard({ title, note, table, children }: Props) {
  const [width, measure] = useWidth();
  const [asTable, setAsTable] = useState(false);
  const id = useId();
  return (
    <figure className={classes('card', styles.card)} aria-labelledby={id}>
      <figcaption className={styles.caption}>
        <strong id={id}>{title}</strong>
        <span className="muted">{note}</span>
        <span className={styles.actions}>
          <Button
            look="quiet"
            aria-label="Show as a table"
            title="Show as a table"
            aria-pressed={asTable}
            onClick={() => setAsTable(!asTable)}
          >
            <Icon name="table" />
          </Button>
        </span>
      </figcaption>
      <div ref={measure} className={styles.picture}>
        {asTable ? <DataTable {...table} /> : width > 0 && children(width)}
      </div>
    </figure>
  );
}
