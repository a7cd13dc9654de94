import type { Scenario } from '../../engine/schema/index.ts';
import { LinkProblems } from '../../stage/LinkProblems.tsx';
import type { LinkedSetup } from '../../state/use-linked-setup.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Section.tsx';
import { Matrix } from '../coverage/Matrix.tsx';
import { Scores } from '../coverage/Scores.tsx';
import { useCoverage } from '../coverage/use-coverage.ts';

export default function MatrixActivity({
  scenario,
  link,
}: {
  scenario: Scenario;
  link: LinkedSetup;
}) {
  const { setup, found, error, pending } = useCoverage(scenario, link);
  if (error) return <Notice>{error}</Notice>;
  if (!found)
    return (
      <p className="muted" aria-busy="true">
        Running every path against every control…
      </p>
    );
  return (
    <>
      <LinkProblems {...link} />
      <Section
        title={scenario.title}
        lead={scenario.summary}
        aside={<Scores found={found} pending={pending} />}
      >
        <Matrix {...{ scenario, setup, found }} change={link.change} />
      </Section>
    </>
  );
}
