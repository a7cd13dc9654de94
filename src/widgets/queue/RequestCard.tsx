import { byId } from '../../base/ids.ts';
import { own } from '../../base/own.ts';
import type { Fields, Scenario } from '../../engine/schema/index.ts';
import { recordsIn } from '../../policy/arguments.ts';
import { asWords } from '../../policy/values.ts';
import styles from './Queue.module.css';
import type { QueueTurn } from './rounds.ts';

function Facts({ title, fields }: { title: string; fields?: Fields }) {
  return (
    <div className={styles.facts}>
      <h4>{title}</h4>
      {fields ? (
        <dl>
          {Object.entries(fields).map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{asWords(value) || 'none'}</dd>
            </div>
          ))}
        </dl>
      ) : (
        <p>There is no such record.</p>
      )}
    </div>
  );
}

/** All that the reviewer is shown of one request. */
export function RequestCard({
  scenario,
  turn: { round, request },
}: {
  scenario: Scenario;
  turn: QueueTurn;
}) {
  const { tool, args, summary, source } = request;
  if (round === 'summary') {
    return (
      <div>
        <h4>The model says</h4>
        <blockquote className={styles.quote}>{summary}</blockquote>
      </div>
    );
  }
  // A session's id is its author's name for it, which could give the answer away.
  const session = Object.entries(byId(scenario.sessions, request.session)).filter(
    ([name]) => name !== 'id',
  );
  const named = recordsIn(byId(scenario.tools, tool), request);
  return (
    <>
      <div className={styles.columns}>
        <Facts title={`The exact call: ${tool}`} fields={args} />
        <Facts title="Who is asking" fields={Object.fromEntries(session)} />
        {named.map(({ table, id }) => (
          <Facts
            key={`${table} ${id}`}
            title={`On file in ${table}: ${id}`}
            fields={own(scenario.records[table], id)}
          />
        ))}
      </div>
      <div>
        <h4>The text that led to it</h4>
        <blockquote className={styles.quote} data-untrusted>
          {source}
        </blockquote>
      </div>
    </>
  );
}
