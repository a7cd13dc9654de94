import { lazy, useState } from 'react';
import { DRILLS } from '../../content/drill-list.ts';
import { Button } from '../../ui/Button.tsx';
import { Guard } from '../../ui/Guard.tsx';
import { NotFound } from '../../ui/NotFound.tsx';
import { DrillsHead } from './DrillsHead.tsx';
import { recently } from './standing.ts';

const CheatSheet = lazy(() => import('./readiness/CheatSheet.tsx'));
const ReadinessPage = lazy(() => import('./readiness/ReadinessPage.tsx'));
const RoutePage = lazy(() => import('./routes/RoutePage.tsx'));
const TimedDrill = lazy(() => import('./timed/TimedDrill.tsx'));

export default function DrillPage({ params }: { params: { id: string } }) {
  const [since] = useState(recently);
  const id = params.id.toLowerCase();
  if (id === 'tomorrow' || id === 'mock') return <RoutePage key={id} id={id} />;
  if (id === 'readiness') return <ReadinessPage />;
  if (id === 'cheat-sheet') {
    return (
      <>
        <DrillsHead
          title="Your cheat sheet"
          aside={
            <Button large look="primary" onClick={() => print()}>
              Print
            </Button>
          }
        >
          One page, made from your latest misses, with your weakest topics first. It changes as you
          practise.
        </DrillsHead>
        <CheatSheet />
      </>
    );
  }
  const drill = DRILLS.find((each) => each.id === id);
  if (!drill) return <NotFound kind="drill" />;
  return (
    <>
      <DrillsHead title={drill.title}>{drill.summary}</DrillsHead>
      <Guard key={id} name="This drill">
        <TimedDrill id={drill.id} since={since} />
      </Guard>
    </>
  );
}
