export { compare } from '../engine/architectures/compare.ts';
export { assault, reachOf } from '../engine/attacker/reach.ts';
export { challenge } from '../engine/challenge.ts';
export { coverage } from '../engine/coverage.ts';
export { simulateCrowd } from '../engine/crowd.ts';
export { queueOf } from '../engine/queue.ts';
export { sweep } from '../engine/sweep.ts';
export { tradeOffs } from '../engine/trade-offs.ts';
