import { useId, useRef, useState, type ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { download } from '../ui/download.ts';
import { Icon } from '../ui/Icon.tsx';
import { Table, TextRows } from '../ui/Table.tsx';
import styles from './Chart.module.css';
import { svgFile } from './svg-file.ts';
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

export function ChartCard({ title, note, table, children }: Props) {
  const [width, measure] = useWidth();
  const [asTable, setAsTable] = useState(false);
  const id = useId();
  const card = useRef<HTMLElement>(null);

  function save(): void {
    const chart = card.current?.querySelector<SVGSVGElement>(':scope > div > svg');
    if (!chart || !card.current) return;
    const name = title
      .toLowerCase()
      .replace(/[^a-z\d]+/g, '-')
      .slice(0, 60)
      .replace(/^-|-$/g, '');
    download(`${name}.svg`, 'image/svg+xml', svgFile(chart, card.current, title, note));
  }

  return (
    <figure ref={card} className={classes('card', styles.card)} aria-labelledby={id}>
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
          <Button
            look="quiet"
            aria-label="Download as SVG"
            title="Download as SVG"
            idle={asTable}
            onClick={save}
          >
            <Icon name="download" />
          </Button>
        </span>
      </figcaption>
      <div ref={measure} className={styles.picture}>
        {asTable ? (
          <Table head={table.head} className={styles.table}>
            <TextRows rows={table.rows} />
          </Table>
        ) : (
          width > 0 && children(width)
        )}
      </div>
    </figure>
  );
}
