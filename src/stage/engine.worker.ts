import { expose } from 'comlink';
import { assault } from '../engine/attacker/reach.ts';
import { coverage } from '../engine/coverage.ts';
import { simulateCrowd } from '../engine/crowd.ts';
import { run } from '../engine/run.ts';
import { tradeOffs } from '../engine/trade-offs.ts';

const engine = { ping: () => true, run, assault, coverage, tradeOffs, simulateCrowd };

export type Engine = typeof engine;

expose(engine);
