import { byId } from '../../base/ids.ts';
import type { CallResult } from '../../engine/play/results.ts';
import type { Verdict } from '../../engine/play/verdicts.ts';
import { clipped } from '../../ui/format.ts';
import { useStage } from '../context.ts';
import styles from './Panel.module.css';

const MOST_SHOWN = 300;

const WORDS = {
  deny: ['Blocks it', 'Off · would block it'],
  review: ['Asks a person', 'Off · would ask'],
  pass: ['Allows it', 'Off · would allow it'],
  silent: ['No rule here', 'Off · no rule here'],
  defuse: ['Removes the harm', 'Off · would remove the harm'],
} as const;

function VerdictRow({ verdict, result }: { verdict: Verdict; result: CallResult }) {
  const { scenario, run } = useStage();
  const control = byId(scenario.controls, verdict.control);
  const isOn = run?.setup.controls.includes(control.id);
  const objects = 'because' in verdict;
  const defuses = !objects && [...result.defusedBy, ...result.wouldStop].includes(control.id);
  const kind = defuses ? 'defuse' : verdict.kind;
  const line = (
    <>
      <strong>{control.title}</strong>{' '}
      <span className={styles.says} data-kind={defuses ? 'deny' : kind}>
        {WORDS[kind][isOn ? 0 : 1]}
      </span>
    </>
  );
  if (kind === 'silent')
    return (
      <li className={styles.verdict}>
        <p>{line}</p>
      </li>
    );
  return (
    <li className={styles.verdict}>
      <details open={(objects || defuses) && (isOn || result.wouldStop[0] === control.id)}>
        <summary>{line}</summary>
        <div className={styles.stack}>
          {defuses && <p>{control.reason}</p>}
          {verdict.kind === 'pass' &&
            verdict.rules.map((rule) => (
              <code key={rule} className={styles.code}>
                {rule}
              </code>
            ))}
          {objects && (
            <>
              <p>{verdict.because}. The rule asks for:</p>
              <code className={styles.code}>{verdict.rule}</code>
              <ul className={styles.code} aria-label="Values">
                {verdict.evidence.map(({ name, value }, index) => (
                  <li key={index}>
                    {name} is <b>{clipped(JSON.stringify(value), MOST_SHOWN)}</b>
                  </li>
                ))}
              </ul>
            </>
          )}
        </div>
      </details>
    </li>
  );
}

export function Verdicts({ result }: { result: CallResult }) {
  const { walls } = useStage();
  const shown = result.verdicts.filter(({ control }) => walls.some(({ id }) => id === control));
  if (shown.length === 0 || result.fault) return null;
  return (
    <div>
      <h3>Each control’s verdict</h3>
      <ul className={styles.stack}>
        {shown.map((verdict) => (
          <VerdictRow key={verdict.control} verdict={verdict} result={result} />
        ))}
      </ul>
    </div>
  );
}
