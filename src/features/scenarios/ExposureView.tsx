import type { Scenario } from '../../engine/schema/index.ts';
import { rightLabels } from '../../engine/world/setup.ts';
import type { LinkedSetup } from '../../state/use-linked-setup.ts';
import layout from '../../ui/layout.module.css';
import Exposure from '../../widgets/exposure/Exposure.tsx';
import Tiers from '../../widgets/exposure/Tiers.tsx';

const PARTS = ['map', 'trifecta', 'two'] as const;

export default function ExposureView({
  scenario,
  link,
}: {
  scenario: Scenario;
  link: LinkedSetup;
}) {
  const { setup } = link;
  const isLabelled = Object.keys(setup.labels).length > 0;
  const labels = isLabelled ? setup.labels : rightLabels(scenario);
  return (
    <div className={layout.stack}>
      <Exposure scenario={scenario} link={{ ...link, setup: { ...setup, labels } }} parts={PARTS} />
      <Tiers tools={scenario.tools} />
      <p className={layout.small}>
        The controls use {isLabelled ? 'your' : 'the right'} labels, with one model and no other
        architecture. “Untrusted text” lists what an attacker can really write, whatever its label.
      </p>
    </div>
  );
}
