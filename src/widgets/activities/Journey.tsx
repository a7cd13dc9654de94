import { useId, useMemo } from 'react';
import * as z from 'zod/mini';
import { Wires } from '../../charts/Wires.tsx';
import type { ActivityOf } from '../../content/schema/activity.ts';
import { useWork } from '../../state/progress/work.ts';
import { classes } from '../../ui/classes.ts';
import layout from '../../ui/layout.module.css';
import styles from './Journey.module.css';

const MODEL = 'The model';

interface SideProps {
  legend: string;
  nodes: readonly { id: string; title: string; note: string; hostile: boolean }[];
  value?: string;
  onChange: (id: string) => void;
}

function Side({ legend, nodes, value, onChange }: SideProps) {
  const name = useId();
  return (
    <fieldset className={styles.side}>
      <legend>{legend}</legend>
      {nodes.map(({ id, title, note, hostile }) => (
        <label key={id} className={styles.node} data-node={id} data-hostile={hostile}>
          <input type="radio" name={name} checked={value === id} onChange={() => onChange(id)} />
          <strong>{title}</strong> <span>{note}</span>
        </label>
      ))}
    </fieldset>
  );
}

const PICKS = z.object({ entryId: z.optional(z.string()), exitId: z.optional(z.string()) });

/** Any text that an attacker can write reaches every exit, because all of it meets in the model. */
export function Journey({ entries, exits }: ActivityOf<'journey'>) {
  const { value, update } = useWork('journey', PICKS, {});
  const { entryId, exitId } = value;
  const entry = entries.find(({ id }) => id === entryId);
  const exit = exits.find(({ id }) => id === exitId);
  const hostile = entry?.plant !== undefined;
  const wires = useMemo(
    () => [
      ...entries.map(({ id }) => ({ from: id, to: MODEL, hostile: hostile && id === entryId })),
      ...exits.map(({ id }) => ({
        from: MODEL,
        to: id,
        hostile: hostile && id === (exitId ?? id),
      })),
    ],
    [entries, exits, entryId, exitId, hostile],
  );
  return (
    <div className={styles.journey}>
      <div className={classes('card', styles.diagram)}>
        <Wires wires={wires} />
        <Side
          legend="Entries: where text comes in"
          nodes={entries.map(({ id, title, writer }) => ({
            id,
            title,
            note: writer,
            hostile: hostile && id === entryId,
          }))}
          value={entryId}
          onChange={(id) => update({ entryId: id })}
        />
        <p className={styles.model} data-node={MODEL} data-hostile={hostile}>
          <strong>{MODEL}</strong> reads it all as one text
        </p>
        <Side
          legend="Exits: where it goes out"
          nodes={exits.map(({ id, title }) => ({
            id,
            title,
            note: '',
            hostile: hostile && id === (exitId ?? id),
          }))}
          value={exitId}
          onChange={(id) => update({ exitId: id })}
        />
      </div>
      <div role="status" aria-label="The path" className={classes('card', layout.stack)}>
        <h2>The path</h2>
        {!entry && <p className={layout.prose}>Choose an entry.</p>}
        {entry && (
          <p className={layout.prose}>
            {entry.plant ??
              'An attacker cannot choose these words, so no attack starts here. Try another entry.'}
            {hostile && !exit && ' Every exit is now in reach. Choose one.'}
          </p>
        )}
        {hostile && exit && (
          <>
            <p className={layout.prose}>
              <mark>{exit.order}</mark>
            </p>
            <p className={layout.small}>The model obeys, and writes:</p>
            <p className={layout.specimen}>{exit.output}</p>
            <p className={classes(layout.prose, styles.result)}>{exit.result}</p>
            <p className={layout.small}>An illustration, with no controls on.</p>
          </>
        )}
      </div>
    </div>
  );
}
