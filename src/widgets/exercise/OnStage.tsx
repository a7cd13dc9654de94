import { useMemo } from 'react';
import { byId } from '../../base/ids.ts';
import type { Exercise, Focus } from '../../content/types.ts';
import { replayable } from '../../engine/attacker/findings.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { labelledSetup } from '../../engine/world/setup.ts';
import type { CodedScenario } from '../../jobs/prepare.ts';
import type { Defended } from '../../sandbox/on-stage.ts';
import { useStage } from '../../stage/context.ts';
import { replayCalls } from '../../stage/replay-calls.ts';
import { Stage } from '../../stage/Stage.tsx';
import { useLinkedSetup } from '../../state/use-linked-setup.ts';
import { Button } from '../../ui/Button.tsx';
import { StatusBadge } from '../../ui/StatusBadge.tsx';
import { submissionOf } from './grader.ts';
import styles from './OnStage.module.css';

const FOCUS: Focus = { charts: [], labels: false, layers: false, revealed: true };
const PAGE_PARAMS = ['mode'];

function Counterexamples({ attack: { open, legitimate, complete } }: { attack: Defended }) {
  const stage = useStage();
  const first = open.filter(
    ({ id }, index) => open.findIndex((other) => other.id === id) === index,
  );
  const lost = legitimate.total - legitimate.executed;
  return (
    <div className={styles.stageHead}>
      <h2>Your code on the stage</h2>
      <div>
        <p>
          The first wall is your function, as you last ran it.{' '}
          {first.length > 0
            ? 'The attacker got past it:'
            : !complete
              ? 'The search could not tell whether it holds. The result above says why.'
              : 'The attacker found no harm that a rule could have stopped, which is evidence about the calls it tried. A lane marked Residual is a harm beyond any rule, yours included.'}
          {lost > 0 && ` It also loses ${lost} of ${legitimate.total} legitimate calls.`}
        </p>
        <ul aria-label="Counterexamples">
          {first.map((finding) => (
            <li key={finding.id}>
              <StatusBadge status="open" /> {byId(stage.scenario.harms, finding.id).title}{' '}
              <Button look="text" onClick={() => replayCalls(stage, replayable(finding))}>
                Replay in the lanes
              </Button>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

interface Props {
  exercise: Exercise;
  stage: Scenario;
  code: string;
  attack: Defended;
}

export default function OnStage({ exercise, stage, code, attack }: Props) {
  const scenario = useMemo(
    (): CodedScenario => ({ ...stage, submission: submissionOf(exercise, code) }),
    [exercise, stage, code],
  );
  const start = useMemo(() => labelledSetup(stage, stage.recommended), [stage]);
  const link = useLinkedSetup(stage, start, PAGE_PARAMS);
  return (
    <section aria-label="Your code on the stage" className={styles.stage}>
      <Stage
        scenario={scenario}
        link={link}
        focus={FOCUS}
        head={<Counterexamples attack={attack} />}
      />
    </section>
  );
}
