import openingRuns from 'content:opening/airline';
import airline from 'content:scenario/airline';
import { lazy } from 'react';
import type { Focus } from '../../content/types.ts';
import { labelledSetup } from '../../engine/world/setup.ts';
import { useEngineSettled } from '../../jobs/use-engine-settled.ts';
import { Stage } from '../../stage/Stage.tsx';
import { primeRuns } from '../../stage/use-run.ts';
import { useLinkedSetup } from '../../state/use-linked-setup.ts';
import { Guard } from '../../ui/Guard.tsx';
import { PageHead } from '../../ui/PageHead.tsx';
import { StartLink } from './StartLink.tsx';

const Ways = lazy(() => import('./Ways.tsx'));

const START = labelledSetup(airline);
const FOCUS: Focus = {
  segments: ['message', 'article'],
  controls: [...airline.recommended, 'approval'],
  revealed: true,
};

primeRuns(airline, openingRuns);

export function HomePage() {
  const link = useLinkedSetup(airline, START);
  const isSettled = useEngineSettled();
  return (
    <>
      <PageHead
        eyebrow="Learn to defend against prompt injection"
        title="Assume the model obeys"
        aside={<StartLink />}
      >
        <p>
          Someone planted orders in a help article, and this airline’s assistant followed every one.
          You cannot count on a model to refuse. You can decide, in code, what it may do. Try a
          switch.
        </p>
      </PageHead>
      <Stage scenario={airline} link={link} focus={FOCUS} />
      {isSettled && (
        <Guard name="The list of ways on">
          <Ways />
        </Guard>
      )}
    </>
  );
}
