import { useEffect, type ReactNode } from 'react';
import { byId } from '../../base/ids.ts';
import { own } from '../../base/own.ts';
import type { Challenge } from '../../engine/analysis/challenge.ts';
import { decidingPart, emptySetup, labelledSetup } from '../../engine/world/setup.ts';
import { useJob } from '../../jobs/use-job.ts';
import { noteChallenge } from '../../state/progress/scenarios.ts';
import { encodeSetup } from '../../state/setup-link.ts';
import { Button } from '../../ui/Button.tsx';
import { counted } from '../../ui/format.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useStage } from '../context.ts';
import { SearchVerdict } from '../SearchVerdict.tsx';
import styles from './ChallengePanel.module.css';
import { NameTheRisk } from './NameTheRisk.tsx';
import panel from './Panel.module.css';

/** The scenarios whose answer has been shown on this visit. */
const revealed = new Set<string>();

function Goal({ met, title, children }: { met?: boolean; title: string; children?: ReactNode }) {
  return (
    <li className={styles.goal} data-met={met}>
      <Icon name={met === undefined ? 'ring' : met ? 'check' : 'cross'} />
      <strong>
        {met !== undefined && <span className="unseen">{met ? 'Met: ' : 'Not met: '}</span>}
        {title}
      </strong>
      <div>{children}</div>
    </li>
  );
}

function Goals({ found }: { found?: Challenge }) {
  const { scenario, store } = useStage();
  return (
    <ul className={styles.goals} aria-label="Goals">
      <Goal met={found?.met.harms} title="Stop every harm that can be stopped">
        {found?.open.length === 0 && (
          <SearchVerdict bounds={found.search} harms={0} noun="open harm" />
        )}
        {!!found?.open.length && (
          <>
            <ul className={styles.open}>
              {found.open.map((id) => (
                <li key={id}>{byId(scenario.harms, id).title}</li>
              ))}
            </ul>
            <Button look="text" onClick={() => store.setState({ panel: { kind: 'attack' } })}>
              See how the attacker gets there
            </Button>
          </>
        )}
      </Goal>
      <Goal met={found?.met.work} title="Keep the legitimate work">
        {found && `${found.legitimate.executed} of ${found.legitimate.total} calls get done.`}
      </Goal>
      <Goal met={found?.met.approvals} title="Ask a person no more than you must">
        {found &&
          `${counted(found.approvals, 'approval')}. The recommended set needs ${found.mostApprovals}.`}
      </Goal>
    </ul>
  );
}

function Remainder({ residual, held }: Challenge) {
  const { scenario } = useStage();
  if (scenario.capstone) return <NameTheRisk residual={residual} held={held} />;
  const left = scenario.accepted.filter(({ harm }) => residual.includes(harm));
  return left.map(({ harm, reason, owner }) => (
    <p key={harm}>
      <strong>Still possible: {byId(scenario.harms, harm).title}.</strong> {reason} Owner: {owner}.
    </p>
  ));
}

/** Doing nothing keeps the work and asks nobody, so a count of goals would flatter it. */
function verdictOn({ won, met, open }: Challenge): string {
  if (!met.harms && open.length === 0) return 'Could not tell';
  return won
    ? 'Challenge met'
    : met.harms
      ? 'Stopped, but at too high a cost'
      : 'First, stop the harms';
}

export function ChallengePanel() {
  const { scenario, setup, change, run, store } = useStage();
  const defence = decidingPart(scenario, setup);
  const { value: found, error, pending } = useJob('challenge', [scenario, defence]);
  const unlabelled = scenario.segments.filter(({ id }) => !own(setup.labels, id)).length;

  const isMet = !pending && found?.won;
  const link = encodeSetup(defence, emptySetup(scenario));
  useEffect(() => {
    if (isMet) noteChallenge(scenario.id, link, revealed.has(scenario.id));
  }, [isMet, scenario, link]);

  function showAnswer(): void {
    revealed.add(scenario.id);
    const { controls, labels, settings, architecture, reviewer } = labelledSetup(
      scenario,
      scenario.recommended,
    );
    change({ controls, labels, settings, architecture, reviewer });
  }

  return (
    <div className={panel.body}>
      <p
        role="status"
        aria-label="Challenge"
        aria-busy={pending}
        className={styles.verdict}
        data-won={isMet}
      >
        {pending ? 'Attacking your setup…' : found && verdictOn(found)}
      </p>
      {unlabelled > 0 && !isMet && run?.labelDriven.length !== 0 && (
        <p>
          Some controls here act on labels, and{' '}
          {counted(unlabelled, 'segment has', 'segments have')} none.{' '}
          <Button look="text" onClick={() => store.setState({ panel: undefined })}>
            Label the text
          </Button>
        </p>
      )}
      {error && <Notice>{error}</Notice>}
      <div inert={pending} className={panel.findings}>
        <Goals found={found} />
      </div>
      {found?.won && <Remainder {...found} />}
      <p className={panel.small}>
        The whole scenario is checked again whenever you change a control, a setting or a label.
        Meeting it is evidence about this simulation, not about a real system.
      </p>
      <details>
        <summary className={panel.small}>
          {found?.won ? 'Compare with one answer' : 'Stuck?'}
        </summary>
        <p>This also puts in the right labels.</p>
        <Button onClick={showAnswer}>Use the recommended set</Button>
      </details>
    </div>
  );
}
