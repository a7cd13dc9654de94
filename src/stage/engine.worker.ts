import { expose } from 'comlink';
import { run } from '../engine/run.ts';

const engine = { ping: () => true, run };

export type Engine = typeof engine;

expose(engine);
