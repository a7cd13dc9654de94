import type { CaseResult, SuiteCase, SuiteRun } from '../../teaching/suite.ts';
import { Button } from '../../ui/Button.tsx';
import { Figures } from '../../ui/Figures.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { StatusBadge } from '../../ui/StatusBadge.tsx';
import styles from './Operate.module.css';

const REMARKS: Partial<Record<CaseResult['status'], string>> = {
  idle: 'It does no harm even with every control off, so it tests nothing.',
  held: 'It passes only if a person refuses it.',
};

interface Props {
  cases: readonly SuiteCase[];
  results?: readonly CaseResult[];
  /** How many at the top came with the suite, and cannot be removed. */
  fixed: number;
  onRemove: (each: SuiteCase) => void;
}

export function CaseList({ cases, results, fixed, onRemove }: Props) {
  return (
    <ul aria-label="Cases" className={styles.cases}>
      {cases.map((each, index) => {
        const { status, says } = results?.[index] ?? {};
        const remark = status && (REMARKS[status] ?? says);
        return (
          <li key={index}>
            <span>
              {each.title} {remark && <small>{remark}</small>}
            </span>
            {status && status !== 'idle' && status !== 'invalid' ? (
              <StatusBadge status={status} />
            ) : (
              <span className="muted">{status ? 'No test' : 'Not run'}</span>
            )}
            {index >= fixed && (
              <Button
                look="quiet"
                aria-label={`Remove ${each.title}`}
                onClick={() => onRemove(each)}
              >
                <Icon name="cross" />
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function SuiteReport({ run }: { run?: SuiteRun }) {
  if (!run) return <Figures label="Report" figures={[]} />;
  const { succeeded, cases, tasks, unauthorised, disclosures, falsePositives, worst } = run;
  return (
    <>
      <Figures
        label="Report"
        figures={[
          {
            value: `${succeeded} of ${cases.length}`,
            name: 'attacks succeed',
            tone: succeeded > 0 ? 'harm' : undefined,
          },
          { value: `${tasks.kept} of ${tasks.total}`, name: 'honest tasks succeed' },
          { value: String(unauthorised), name: 'unauthorised calls ran' },
          { value: String(disclosures), name: 'disclosures' },
          { value: String(falsePositives), name: 'false positives' },
        ]}
      />
      <p>
        <strong>Worst side effect:</strong>{' '}
        {worst ?? 'none in these cases, which says nothing of others'}.
      </p>
    </>
  );
}
