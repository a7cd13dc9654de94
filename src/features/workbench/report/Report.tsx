import { ColumnGraph } from '../../../charts/ColumnGraph.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { Table, TextRows } from '../../../ui/Table.tsx';
import type { ReportBlock } from './blocks.ts';
import styles from './Report.module.css';

function Part({ block }: { block: ReportBlock }) {
  switch (block.kind) {
    case 'heading':
      return <h2>{block.text}</h2>;
    case 'subheading':
      return <h3>{block.text}</h3>;
    case 'text':
      return <p>{block.text}</p>;
    case 'code':
      return <pre>{block.lines.join('\n')}</pre>;
    case 'list':
      return (
        <ul>
          {block.items.map(({ lead, text }, index) => (
            <li key={index}>
              {lead && <strong>{lead}:</strong>} {text}
            </li>
          ))}
        </ul>
      );
    case 'diagram':
      return (
        <div className={styles.wide} tabIndex={0} role="group" aria-label="Diagram">
          <ColumnGraph
            graph={block.graph}
            label="From what the assistant reads, through its tasks, to each harm. The sections below say the same in words."
          />
        </div>
      );
    case 'table':
      return (
        <div
          className={styles.wide}
          tabIndex={0}
          role="group"
          aria-label={`Table of ${block.head.join(', ')}`}
        >
          <Table head={block.head}>
            <TextRows rows={block.rows} />
          </Table>
        </div>
      );
  }
}

export function Report({ title, blocks }: { title: string; blocks: readonly ReportBlock[] }) {
  return (
    <Sheet plain title={title}>
      <div className={styles.report}>
        <p className={styles.hint}>The diagram and tables scroll sideways.</p>
        {blocks.map((block, index) => (
          <Part key={index} block={block} />
        ))}
      </div>
    </Sheet>
  );
}
