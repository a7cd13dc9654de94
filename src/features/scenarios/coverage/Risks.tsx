import { useId } from 'react';
import { byId } from '../../../base/ids.ts';
import type { Coverage, Risk } from '../../../engine/analysis/coverage.ts';
import type { Scenario } from '../../../engine/schema/index.ts';
import type { Setup } from '../../../engine/world/setup.ts';
import { SearchVerdict } from '../../../stage/SearchVerdict.tsx';
import { readNote, saveNote, type RiskNote } from '../../../state/progress/risk-notes.ts';
import { useRevision } from '../../../state/stored.ts';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { download } from '../../../ui/download.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Section } from '../../../ui/Section.tsx';
import { StatusBadge } from '../../../ui/StatusBadge.tsx';
import styles from './Coverage.module.css';
import { reachedBy, riskReport } from './risk-report.ts';

interface CardProps {
  scenario: Scenario;
  risk: Risk;
  note: RiskNote;
  onChange: (note: RiskNote) => void;
}

function RiskCard({ scenario, risk, note, onChange }: CardProps) {
  const id = useId();
  const accepted = scenario.accepted.find(({ harm }) => harm === risk.harm);
  return (
    <div role="group" aria-labelledby={id} className={classes('card', styles.risk)}>
      <div>
        <div className={styles.row}>
          <h3 id={id}>{byId(scenario.harms, risk.harm).title}</h3>
          <StatusBadge status={risk.status} />
        </div>
        <p className="muted">{reachedBy(scenario, risk)}</p>
      </div>
      <div className={styles.fields}>
        <div>
          <label htmlFor={`${id}m`}>Mitigation</label>
          <textarea
            id={`${id}m`}
            rows={2}
            value={note.mitigation}
            onChange={(event) => onChange({ ...note, mitigation: event.target.value })}
          />
        </div>
        <div>
          <label htmlFor={`${id}o`}>Owner</label>
          <input
            id={`${id}o`}
            autoComplete="off"
            value={note.owner}
            onChange={(event) => onChange({ ...note, owner: event.target.value })}
          />
        </div>
      </div>
      {accepted && (
        <details>
          <summary className="muted">Compare with the scenario’s answer</summary>
          {accepted.reason} Owner: {accepted.owner}.
        </details>
      )}
    </div>
  );
}

interface Props {
  scenario: Scenario;
  setup: Setup;
  found: Coverage;
  pending: boolean;
}

export function Risks({ scenario, setup, found, pending }: Props) {
  useRevision();
  const noteFor = (harm: string) => readNote(scenario.id, harm);
  const verdict = <SearchVerdict bounds={found.search} harms={found.risks.length} />;
  const save = () =>
    download(
      `${scenario.id}-residual-risks.md`,
      'text/markdown',
      riskReport(scenario, setup, found, noteFor),
    );
  return (
    <Section
      title="What is left"
      lead="These harms are not blocked by your setup. Close the open ones with a control if you can. For the rest, write what would limit the damage, and name one person who answers for it."
      aside={
        <>
          {found.risks.length > 0 && found.search.complete && <p className="muted">{verdict}</p>}
          <p className="muted">
            These come from the scripted paths and the attacker’s search. Your notes stay in this
            browser and are not marked.
          </p>
          <p>
            <Button idle={pending} onClick={save}>
              <Icon name="download" /> Export as Markdown
            </Button>
          </p>
        </>
      }
    >
      {(found.risks.length === 0 || !found.search.complete) && <p className="card">{verdict}</p>}
      {found.risks.map((risk) => (
        <RiskCard
          key={risk.harm}
          scenario={scenario}
          risk={risk}
          note={noteFor(risk.harm)}
          onChange={(note) => saveNote(scenario.id, risk.harm, note)}
        />
      ))}
    </Section>
  );
}
