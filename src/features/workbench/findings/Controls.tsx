import { Searching } from '../../../stage/Searching.tsx';
import { SearchVerdict } from '../../../stage/SearchVerdict.tsx';
import { classes } from '../../../ui/classes.ts';
import { Figures } from '../../../ui/Figures.tsx';
import { counted, grouped } from '../../../ui/format.ts';
import layout from '../../../ui/layout.module.css';
import { ControlSwitches } from '../../../widgets/exposure/ControlSwitches.tsx';
import { controlsAhead } from '../edits.ts';
import type { ViewProps } from '../use-findings.ts';
import { reachedIn } from '../words.ts';
import styles from './Findings.module.css';

export function Controls({ bench, scenario, findings: { review } }: ViewProps) {
  const found = review.value;
  const held = found?.harms.filter(({ status }) => status === 'held').length ?? 0;
  return (
    <div className={classes('card', layout.stack, layout.beside)}>
      <p role="status" aria-label="Search" aria-busy={review.pending}>
        {review.pending
          ? `Searching: ${grouped(review.progress?.callsTried ?? 0)} calls tried.`
          : found && <SearchVerdict bounds={found.search} harms={reachedIn(found).length} />}
      </p>
      <Searching job={review} />
      {found && (
        <Figures
          label="Score"
          figures={[
            {
              value: `${found.attacks.succeeded} of ${found.attacks.total}`,
              name: `harms get through${held > 0 ? `, ${held} held` : ''}`,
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
        on={controlsAhead(scenario, bench.pending)}
        onChange={(on) => bench.edit({ kind: 'controls', on })}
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
