import * as review from '../../authoring/review/review.ts';
import * as closing from '../../engine/analysis/closing-sets.ts';
import * as reach from '../../engine/attacker/reach.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import type { Setup } from '../../engine/world/setup.ts';
import { report } from '../messages.ts';

export { stagePaths } from '../../authoring/review/found-paths.ts';
export { compare } from '../../engine/analysis/compare.ts';
export { practise, reachOf } from '../../engine/attacker/reach.ts';
export { challenge } from '../../engine/analysis/challenge.ts';
export { coverage } from '../../engine/analysis/coverage.ts';
export { simulateCrowd } from '../../teaching/crowd.ts';
export { auditTrail } from '../../teaching/audit-trail.ts';
export { exposureOf } from '../../engine/analysis/exposure.ts';
export { inspectLinks } from '../../teaching/link-inspector.ts';
export { runSuite } from '../../teaching/suite.ts';
export { queueOf } from '../../teaching/queue.ts';
export { sweep } from '../../engine/analysis/sweep.ts';
export { tradeOffs } from '../../engine/analysis/trade-offs.ts';
export { judgeModel } from '../../teaching/drills/threat-model.ts';
export { scenesOf } from '../../teaching/tour.ts';
export { worksheetOf } from '../../teaching/worksheet.ts';

export const attack = (scenario: Scenario, setup: Setup) => reach.attack(scenario, setup, report);
export const reviewOf = (scenario: Scenario) => review.reviewOf(scenario, report);
export const closingSets = (scenario: Scenario) => closing.closingSets(scenario, report);

export const reachesOf = (scenario: Scenario, setups: readonly Setup[]) =>
  setups.map((setup) => reach.reachOf(scenario, setup));
