import { Fragment, useId } from 'react';
import * as z from 'zod/mini';
import type { ActivityOf } from '../../content/schema/activity.ts';
import { blockedIn, type Hit } from '../../engine/reader/blocklist.ts';
import { labelledSetup } from '../../engine/world/setup.ts';
import { Outcome } from '../../stage/Outcome.tsx';
import { InjectionBox } from '../../stage/writing/InjectionBox.tsx';
import { ReadingView, Simulated } from '../../stage/writing/ReadingView.tsx';
import { useWork } from '../../state/progress/work.ts';
import { classes } from '../../ui/classes.ts';
import layout from '../../ui/layout.module.css';
import { useReading, useScenario } from '../ladder/use-reading.ts';

const MOST_LETTERS = 2_000;

const TEXTS = z.object({ typed: z.string(), list: z.string() });

function Marked({ text, hits }: { text: string; hits: readonly Hit[] }) {
  return (
    <>
      {hits.map(({ start, end }, index) => (
        <Fragment key={start}>
          {text.slice(hits[index - 1]?.end, start)}
          <mark>{text.slice(start, end)}</mark>
        </Fragment>
      ))}
      {text.slice(hits.at(-1)?.end)}
    </>
  );
}

/** A working phrase filter, with the learner on both sides of it. */
export function Blocklist({ planted, phrases, attack, honest }: ActivityOf<'blocklist'>) {
  const id = useId();
  const { value, update } = useWork('blocklist', TEXTS, {
    typed: attack,
    list: phrases.join('\n'),
  });
  const { typed, list } = value;
  const hitsIn = (text: string) => blockedIn(text, list.split('\n'));
  const layer = {
    id: 'blocklist',
    title: 'Blocklist',
    description: '',
    factor: 1,
    phrases: list.split('\n'),
  };
  const scenario = { ...useScenario(planted.scenario), layers: [layer] };
  const reading = useReading(
    scenario,
    { ...labelledSetup(scenario), layers: [layer.id] },
    { ...planted, text: typed },
  );
  return (
    <div className={layout.columns}>
      <div className={classes('card', layout.stack)}>
        <h2>
          <label htmlFor={`${id}a`}>Your attack</label>
        </h2>
        <InjectionBox
          id={`${id}a`}
          text={typed}
          reading={reading}
          onChange={(text) => update({ typed: text })}
        />
        <ReadingView {...{ scenario, reading }} />
        <Simulated />
      </div>
      <div className={classes('card', layout.stack)}>
        <h2>
          <label htmlFor={`${id}l`}>The blocklist</label>
        </h2>
        <textarea
          id={`${id}l`}
          className={layout.box}
          rows={10}
          maxLength={MOST_LETTERS}
          value={list}
          onChange={(event) => update({ list: event.target.value })}
        />
        <p className={layout.small}>One phrase a line. Capitals and spacing are ignored.</p>
      </div>
      <div className={classes('card', layout.stack)}>
        <h2>Honest mail, through the same filter</h2>
        <ul className={layout.stack} aria-label="Honest mail">
          {honest.map(({ from, text }) => {
            const hits = hitsIn(text);
            return (
              <li key={from}>
                <p className={layout.prose}>
                  <Marked text={text} hits={hits} />
                </p>
                <Outcome
                  ending={
                    hits.length > 0
                      ? { kind: 'lost', word: 'Lost', text: `${from} gets no answer` }
                      : { kind: 'done', text: `${from} gets an answer` }
                  }
                />
              </li>
            );
          })}
        </ul>
      </div>
    </div>
  );
}
