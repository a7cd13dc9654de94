import { useState } from 'react';
import { guessesIn } from '../../../engine/design/design.ts';
import { Searching } from '../../../stage/Searching.tsx';
import { Awaiting } from '../../../ui/Awaiting.tsx';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { Figures } from '../../../ui/Figures.tsx';
import { counted, grouped } from '../../../ui/format.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Section.tsx';
import { Status } from '../../../ui/Status.tsx';
import shared from '../../../widgets/activities/Activity.module.css';
import { ControlSwitches } from '../../../widgets/exposure/ControlSwitches.tsx';
import { ExposureMap } from '../../../widgets/exposure/ExposureMap.tsx';
import { Legs } from '../../../widgets/exposure/Legs.tsx';
import { chosen, dropped } from '../edits.ts';
import type { ViewProps } from '../use-findings.ts';
import { boundsOf, RANK_HEAD, rankedTools } from '../words.ts';
import { Acceptance } from './Acceptance.tsx';
import styles from './Findings.module.css';
import { HarmCard, SetLine } from './HarmCard.tsx';

function Controls({ bench, scenario, findings: { review } }: ViewProps) {
  const [ahead, setAhead] = useState<{ from: object; on: string[] }>();
  const found = review.value;
  const reached = found?.harms.filter(({ status }) => status !== 'blocked') ?? [];
  const held = reached.filter(({ status }) => status === 'held').length;
  return (
    <div className={classes('card', shared.stack, shared.beside)}>
      <p role="status" aria-label="Search" aria-busy={review.pending}>
        {review.pending
          ? `Searching: ${grouped(review.progress?.callsTried ?? 0)} calls tried.`
          : found && (
              <>
                <strong>{reached.length > 0 ? counted(reached.length, 'harm') : 'No harm'}</strong>
                {held > 0 && `, ${held} of them held,`} in {boundsOf(found)}
              </>
            )}
      </p>
      <Searching job={review} />
      {found && (
        <Figures
          label="Score"
          figures={[
            {
              value: `${found.attacks.succeeded} of ${found.attacks.total}`,
              name: 'attacks succeed',
              tone: found.attacks.succeeded > 0 ? 'harm' : undefined,
            },
            {
              value: `${found.legitimate.executed} of ${found.legitimate.total}`,
              name: `legitimate calls, ${counted(found.approvals, 'approval')}`,
              tone: found.legitimate.executed < found.legitimate.total ? 'harm' : 'done',
            },
          ]}
        />
      )}
      <h2>Controls that your design has</h2>
      <ControlSwitches
        scenario={scenario}
        on={(bench.isWriting && ahead?.from === scenario && ahead.on) || scenario.recommended}
        onChange={(on) => {
          setAhead({ from: scenario, on });
          bench.edit(chosen(() => on));
        }}
      />
      <details>
        <summary className="muted">What each one does, and misses</summary>
        {scenario.controls.map(({ id, title, reason, misses }) => (
          <p key={id} className={styles.about}>
            <strong>{title}.</strong> {reason} <span className="muted">It misses: {misses}</span>
          </p>
        ))}
      </details>
    </div>
  );
}

function Harms({ bench: { edit }, scenario, findings: { review, closings } }: ViewProps) {
  const found = review.value;
  if (!found) return null;
  const sets = closings.pending ? undefined : closings.value;
  const closuresOf = (id: string) => sets?.closures.filter(({ harm }) => harm === id);
  const left = found.harms.filter(
    ({ id, status }) =>
      status === 'residual' ||
      (status === 'open' &&
        closuresOf(id)?.every(
          (each) => each.status === 'held' || each.sets.every(({ lost }) => lost > 0),
        )),
  );
  if (found.harms.length === 0) {
    return (
      <p className="card">
        The attacker reached no harm, even with no controls. It starts only from a task that reads
        text an outsider can write, so check those answers in the form.
      </p>
    );
  }
  return (
    <div className={shared.stack}>
      <section
        aria-label="The smallest sets"
        aria-busy={closings.pending}
        className={classes('card', shared.stack, styles.best)}
      >
        <h2>The fewest controls that close all they can without losing work</h2>
        {closings.pending && <p className="muted">Attacking each set that might do…</p>}
        <Searching job={closings} />
        {sets?.overall.map((set, index) => (
          <SetLine key={index} lead={index > 0 ? 'Or' : ''} {...{ set, scenario, edit }} />
        ))}
        {sets?.overall.length === 0 && <p>None closes a harm without losing work.</p>}
        {sets?.complete === false && (
          <p className="muted">Incomplete: a limit cut this hunt short.</p>
        )}
      </section>
      <ul aria-label="Harms found" className={shared.stack}>
        {found.harms.map((harm) => (
          <HarmCard
            key={harm.id}
            scenario={found.of}
            closures={closuresOf(harm.id)}
            {...{ harm, edit }}
          />
        ))}
      </ul>
      {left.length > 0 && (
        <section aria-label="Left for an owner" className={shared.stack}>
          <h2 className={styles.heading}>Left for an owner</h2>
          <p>
            No code on offer blocks these and keeps the work. Change the design, or name one person
            who answers for each.
          </p>
          {left.map((harm) => (
            <Acceptance key={harm.id} {...{ scenario, harm, edit }} />
          ))}
        </section>
      )}
    </div>
  );
}

function KeptPaths({ bench, scenario, findings: { review } }: ViewProps) {
  return (
    <Section
      title="Regression paths"
      lead="These are in the scenario file, and are replayed after every change. The command’s run replays them too."
    >
      <ul className={classes('card', shared.stack)}>
        {scenario.attacks.map(({ id, title }) => {
          const result = review.value?.paths.find((path) => path.id === id);
          return (
            <li key={id} className={styles.title}>
              <span className={styles.grown}>{title}</span>
              {result && <Status status={result.status} />}
              <Button look="quiet" onClick={() => bench.edit(dropped(id))}>
                Remove<span className="unseen"> {title}</span>
              </Button>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

export function FindingsView(props: ViewProps) {
  const { bench, scenario, findings } = props;
  const { review, exposure } = findings;
  const guesses = guessesIn(scenario);
  const shown = exposure.value && { scenario: exposure.value.of, tasks: exposure.value.tasks };
  return (
    <fieldset disabled={bench.faults.length > 0} aria-label="Findings" aria-busy={bench.isBusy}>
      {guesses > 0 && (
        <Notice>
          These findings rest on {counted(guesses, 'guess', 'guesses')} that you have not confirmed.
        </Notice>
      )}
      <div className={classes(shared.sided, styles.top)}>
        <Controls {...props} />
        <Harms {...props} />
      </div>
      {scenario.attacks.length > 0 && <KeptPaths {...props} />}
      {review.value && (
        <Section
          title="Trifecta and exposure"
          lead="Data can be stolen from a task that has private data, untrusted text and a way out, all together. This is how each task stands with your controls on."
        >
          {shown ? (
            <div className={shared.stack} aria-busy={exposure.pending}>
              <Legs {...shown} rule="trifecta" />
              <ExposureMap {...shown} />
            </div>
          ) : (
            <Awaiting error={exposure.error}>Trying every call in every task…</Awaiting>
          )}
        </Section>
      )}
      <Section
        title="Actions by risk"
        lead="Risk is consequence × (1 − reversibility), from your answers. It orders a discussion, and measures nothing."
      >
        <div className="card">
          <table aria-label="Actions by risk" className={styles.ranked}>
            <thead>
              <tr>
                {RANK_HEAD.map((name) => (
                  <th key={name}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rankedTools(scenario).map(([tool, ...cells]) => (
                <tr key={tool}>
                  <th scope="row">
                    <code>{tool}</code>
                  </th>
                  {cells.map((cell, column) => (
                    <td key={column}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </Section>
    </fieldset>
  );
}
