import { compare } from '../../engine/analysis/compare.ts';
import { exposureOf } from '../../engine/analysis/exposure.ts';
import { riskOf } from '../../engine/analysis/risk.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import type { Setup } from '../../engine/world/setup.ts';
import { billOf } from '../../teaching/cost.ts';
import { inspectLinks } from '../../teaching/link-inspector.ts';
import { everyLine } from '../../teaching/refund-month.ts';
import type { Activity } from '../schema/activity.ts';
import { readSpecimens } from './data-files.ts';

const table = <T extends { id: string }>(items: readonly T[], read: (item: T) => unknown) =>
  Object.fromEntries(items.map((item) => [item.id, read(item)]));

function cheapest(...line: Parameters<typeof everyLine>) {
  const [best] = everyLine(...line).sort((a, b) => a.total - b.total);
  return { at: best?.at, total: best?.total };
}

/** What an activity adds to the results that its step's rules can read. */
export function activityResults(
  activity?: Activity,
  staged?: { scenario: Scenario; after: Setup },
): object | undefined {
  switch (activity?.kind) {
    case 'links': {
      const { links, policy } = readSpecimens();
      return { links: table(links, ({ text }) => inspectLinks(text, policy)) };
    }
    case 'cost':
      return { bill: table(readSpecimens().usage, billOf) };
    case 'month':
      return {
        cheapest: {
          cap: cheapest('cap', false),
          learntCap: cheapest('cap', true),
          confidence: cheapest('confidence', false),
          learntConfidence: cheapest('confidence', true),
        },
      };
    case 'exposure':
      return staged && { task: table(exposureOf(staged.scenario, staged.after).tasks, (t) => t) };
    case 'tiers':
      return staged && { risk: table(staged.scenario.tools, riskOf) };
    case 'architectures':
      return (
        staged && {
          design: Object.fromEntries(
            compare(staged.scenario, staged.after).map(({ architecture, attacks, tasks }) => [
              architecture,
              {
                stopped: attacks.total - attacks.succeeded,
                kept: tasks.filter((t) => t.kept).length,
              },
            ]),
          ),
        }
      );
    default:
      return undefined;
  }
}
