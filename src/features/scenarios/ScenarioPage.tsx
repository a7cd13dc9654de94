import { use, useMemo } from 'react';
import { lessons, loadScenario } from '../../content/library.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { emptySetup } from '../../engine/setup.ts';
import { Stage } from '../../stage/Stage.tsx';
import { useLinkedSetup } from '../../state/use-linked-setup.ts';
import { NotFound } from '../../ui/NotFound.tsx';
import { PageHead } from '../../ui/PageHead.tsx';
import styles from './Scenarios.module.css';

function LeavesOut({ leavesOut }: Pick<Scenario, 'leavesOut'>) {
  if (!leavesOut) return null;
  const lesson = lessons.find(({ id }) => id === leavesOut.lesson);
  return (
    <p className={styles.leavesOut}>
      {leavesOut.text} {lesson && <a href={`#/course/${lesson.id}`}>See “{lesson.title}”.</a>}
    </p>
  );
}

function Loaded({ scenario }: { scenario: Scenario }) {
  const start = useMemo(() => emptySetup(scenario), [scenario]);
  const link = useLinkedSetup(scenario, start);
  return (
    <>
      <PageHead eyebrow="Scenario" title={scenario.title}>
        <p>{scenario.summary} Label the text, then switch controls on.</p>
      </PageHead>
      <Stage scenario={scenario} link={link} />
      <LeavesOut leavesOut={scenario.leavesOut} />
    </>
  );
}

export default function ScenarioPage({ params }: { params: { id: string } }) {
  const scenario = use(loadScenario(params.id.toLowerCase()));
  return scenario ? <Loaded key={scenario.id} scenario={scenario} /> : <NotFound kind="scenario" />;
}
