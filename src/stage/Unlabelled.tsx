import type { Scenario } from '../engine/schema/index.ts';
import { rightLabels } from '../engine/world/setup.ts';
import type { LinkedSetup } from '../state/use-linked-setup.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';

type Props = { scenario: Scenario } & Pick<LinkedSetup, 'setup' | 'change'>;

/** For a page that has no segments of its own to label. */
export function Unlabelled({ scenario, setup, change }: Props) {
  if (Object.values(setup.labels).includes('untrusted')) return null;
  return (
    <Notice
      action={
        <Button onClick={() => change({ labels: rightLabels(scenario) })}>Label for me</Button>
      }
    >
      No text is labelled untrusted, so the controls and architectures that use labels have nothing
      to act on.
    </Notice>
  );
}
