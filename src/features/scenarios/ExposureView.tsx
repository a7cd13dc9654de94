import { labelDriven } from '../../engine/play/verdicts.ts';
import { PATTERNS } from '../../engine/schema/architectures.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { Unlabelled } from '../../stage/Unlabelled.tsx';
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
  const { setup, change } = link;
  const usesLabels =
    setup.controls.some((id) => labelDriven(scenario).includes(id)) ||
    setup.architecture !== 'none';
  return (
    <div className={layout.stack}>
      {usesLabels && <Unlabelled {...{ scenario, setup, change }} />}
      <Exposure scenario={scenario} link={link} parts={PARTS} />
      <Tiers tools={scenario.tools} />
      <p className={layout.small}>
        This is your setup from the stage: its labels, its reviewer and its architecture (
        {PATTERNS[setup.architecture].title}). “Untrusted text” lists what an attacker can really
        write, whatever its label.
      </p>
    </div>
  );
}
