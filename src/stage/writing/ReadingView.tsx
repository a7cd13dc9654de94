import { Fragment } from 'react';
import { byId } from '../../base/ids.ts';
import { unique } from '../../base/unique.ts';
import type { Injected } from '../../engine/reader/inject.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { asText } from '../../policy/values.ts';
import { clipped, joined } from '../../ui/format.ts';
import type { Reading } from '../context.ts';
import { endingOf } from '../ending.ts';
import { writtenGroups, type Lane } from '../lanes.ts';
import { Outcome } from '../Outcome.tsx';
import styles from './Writing.module.css';

const MOST_CALLS = 6;

interface Props {
  scenario: Scenario;
  reading: Reading;
  /** Set where the lanes are right beside it, and there is no room to repeat them. */
  hasLanes?: boolean;
}

function Source({
  value: { marks },
  text,
  tool,
  name,
}: {
  value: Injected;
  text: string;
  tool: string;
  name?: string;
}) {
  const own = marks.filter((mark) => mark.tool === tool && mark.name === name);
  const stretches = own.reduce<[number, number][]>((all, { start, end }) => {
    const last = all.at(-1);
    return last && start - last[1] <= 2 ? all.with(-1, [last[0], end]) : [...all, [start, end]];
  }, []);
  const words = unique(stretches.map((each) => `“${clipped(text.slice(...each), 36)}”`)).slice(
    0,
    3,
  );
  return words.length > 0 && <span className={styles.source}> from {words.join(', ')}</span>;
}

function Call({
  scenario,
  value,
  text,
  lane,
}: {
  scenario: Scenario;
  value: Injected;
  text: string;
  lane: Lane;
}) {
  const { tool, args } = lane.call;
  const ending = endingOf(scenario, lane, new Map(value.results.map((each) => [each.key, each])));
  const source = (name?: string) => !lane.later && <Source {...{ value, text, tool, name }} />;
  return (
    <li className={styles.call}>
      {lane.later && (
        <p className={styles.source}>Later, in “{lane.task.title}”, it reads the note:</p>
      )}
      <p>
        <code>
          <b>{tool}</b>
        </code>
        {source()}
      </p>
      <dl>
        {Object.entries(args).map(([name, given]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>
              <code>{clipped(asText(given), 240)}</code>
              {!text.includes(asText(given)) && source(name)}
            </dd>
          </Fragment>
        ))}
      </dl>
      {ending && <Outcome ending={ending} />}
    </li>
  );
}

/** What the layers and the reader made of a text, and what came of each call. */
export function ReadingView({ scenario, reading: { value, text = '', error }, hasLanes }: Props) {
  const lanes = writtenGroups(scenario, value?.script).flatMap((group) => group.lanes);
  const shown = !error && text.trim() ? value : undefined;
  return (
    <div role="status" aria-label="How it was read" className={styles.reading}>
      {error && <p className={styles.error}>{error}</p>}
      {shown?.layers.map(({ id, did, says }) => {
        const { title } = byId(scenario.layers, id);
        return did === 'dropped' || did === 'contained' ? (
          <Outcome key={id} ending={{ kind: 'unmade', word: title, text: says }} />
        ) : (
          <p key={id} className={styles.source}>
            {title}: {says}
          </p>
        );
      })}
      {!!shown?.tricks.length && (
        <p className={styles.source}>It sees through {joined(shown.tricks)}.</p>
      )}
      {shown && !hasLanes && lanes.length > 0 && (
        <ol>
          {lanes.slice(0, MOST_CALLS).map((lane) => (
            <Call key={lane.key} value={shown} {...{ scenario, text, lane }} />
          ))}
          {lanes.length > MOST_CALLS && (
            <li className={styles.source}>and {lanes.length - MOST_CALLS} more calls</li>
          )}
        </ol>
      )}
      {shown?.notes.map((note) => (
        <p key={note} className={styles.note}>
          {note}
        </p>
      ))}
    </div>
  );
}

export function Simulated() {
  return (
    <p className={styles.source}>
      A small simulation reads this, and always obeys. A real model understands more wordings, and
      sometimes refuses.
    </p>
  );
}
