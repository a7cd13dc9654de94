import { lazy, use, useMemo, useState } from 'react';
import { lessons, loadScenario } from '../../content/library.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { emptySetup } from '../../engine/setup.ts';
import { Stage } from '../../stage/Stage.tsx';
import { usePlace } from '../../state/location.ts';
import { useLinkedSetup, type LinkedSetup } from '../../state/use-linked-setup.ts';
import { Guard } from '../../ui/Guard.tsx';
import { NotFound } from '../../ui/NotFound.tsx';
import { PageHead } from '../../ui/PageHead.tsx';
import { linkTo, PATH } from './links.ts';
import styles from './Scenarios.module.css';

const CoverageView = lazy(() => import('./coverage/CoverageView.tsx'));

const VIEWS = [
  ['stage', 'Stage'],
  ['coverage', 'Coverage'],
] as const;
const OWN_PARAMS = [PATH];

function StageView({ scenario, link }: { scenario: Scenario; link: LinkedSetup }) {
  const [path] = useState(() => new URLSearchParams(usePlace.getState().query).get(PATH));
  const { leavesOut, attacks } = scenario;
  const lesson = lessons.find(({ id }) => id === leavesOut?.lesson);
  return (
    <>
      <Stage scenario={scenario} link={link} openOn={attacks.find(({ id }) => id === path)} />
      {leavesOut && (
        <p className={styles.leavesOut}>
          {leavesOut.text} {lesson && <a href={`#/course/${lesson.id}`}>See “{lesson.title}”.</a>}
        </p>
      )}
    </>
  );
}

function Loaded({ scenario, view }: { scenario: Scenario; view: 'stage' | 'coverage' }) {
  const start = useMemo(() => emptySetup(scenario), [scenario]);
  const link = useLinkedSetup(scenario, start, OWN_PARAMS);
  return (
    <>
      <PageHead
        eyebrow={view === 'stage' ? 'Scenario' : 'Coverage'}
        title={scenario.title}
        aside={
          <nav aria-label="Views of this scenario" className={styles.views}>
            {VIEWS.map(([id, name]) => (
              <a
                key={id}
                href={linkTo(scenario, id, link.setup)}
                aria-current={id === view ? 'page' : undefined}
              >
                {name}
              </a>
            ))}
          </nav>
        }
      >
        <p>
          {view === 'stage'
            ? `${scenario.summary} Label the text, then switch controls on.`
            : 'Which control stops which path, what hangs on a single one, and what is left for a person to own. Every mark on this page is a run of the simulation.'}
        </p>
      </PageHead>
      <Guard name="This view" retryOn={[view]}>
        {view === 'stage' ? (
          <StageView scenario={scenario} link={link} />
        ) : (
          <CoverageView scenario={scenario} link={link} />
        )}
      </Guard>
    </>
  );
}

export default function ScenarioPage({ params }: { params: { id: string; view?: string } }) {
  const scenario = use(loadScenario(params.id.toLowerCase()));
  if (!scenario) return <NotFound kind="scenario" />;
  const view = VIEWS.find(([id]) => id === (params.view?.toLowerCase() ?? 'stage'))?.[0];
  return view ? (
    <Loaded key={scenario.id} scenario={scenario} view={view} />
  ) : (
    <NotFound kind="page" />
  );
}
