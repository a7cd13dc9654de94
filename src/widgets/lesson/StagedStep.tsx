import { lazy, use, useMemo } from 'react';
import type { Focus, Step } from '../../content/types.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import type { Setup } from '../../engine/world/setup.ts';
import { openScenario } from '../../jobs/open-scenario.ts';
import { Stage } from '../../stage/Stage.tsx';
import { useLinkedSetup } from '../../state/use-linked-setup.ts';
import { ANSWER } from './answers.ts';

const StagedActivity = lazy(() => import('../activities/StagedActivity.tsx'));

const OWN_PARAMS = [ANSWER];

interface Props extends Pick<Step, 'activity'> {
  start: Setup;
  focus: Focus;
}

function Loaded({ scenario, start, focus, activity }: Props & { scenario: Scenario }) {
  const staged = useMemo(
    () => (focus.residual === false ? { ...scenario, accepted: [] } : scenario),
    [scenario, focus.residual],
  );
  const link = useLinkedSetup(staged, start, OWN_PARAMS);
  if (activity) return <StagedActivity scenario={staged} {...{ activity, start, link, focus }} />;
  return <Stage scenario={staged} link={link} focus={focus} />;
}

/** The body of a step that works in a scenario. */
export function StagedStep(props: Props) {
  const scenario = use(openScenario(props.start.scenario));
  if (!scenario) throw new Error(`No such scenario: ${props.start.scenario}`);
  return <Loaded {...props} scenario={scenario} />;
}
