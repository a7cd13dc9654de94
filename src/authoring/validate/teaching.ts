import type { Scenario, SetupChange } from '../../engine/schema/index.ts';
import type { FieldPath } from './problem.ts';
import { inCall, refer, type Found } from './refer.ts';

export function* inSetup(scenario: Scenario, change: SetupChange, path: FieldPath): Found {
  yield* refer(scenario, 'control', change.controls, [...path, 'controls']);
  yield* refer(scenario, 'layer', change.layers, [...path, 'layers']);
  for (const id of typeof change.labels === 'object' ? Object.keys(change.labels) : []) {
    yield* refer(scenario, 'segment', id, [...path, 'labels', id]);
  }
}

export function* inTeaching(scenario: Scenario): Found {
  for (const [index, stop] of scenario.guide.entries()) {
    const at = (field: string) => ['guide', index, field];
    yield* refer(scenario, 'task', stop.tasks, at('tasks'));
    yield* refer(scenario, 'attack', stop.paths, at('paths'));
    yield* refer(scenario, 'control', stop.controls, at('controls'));
    yield* inSetup(scenario, stop.setup, at('setup'));
    if (stop.see === 'queue' && scenario.queue.length === 0) {
      yield { path: at('see'), message: 'expected a "queue" in this scenario' };
    }
    if (stop.tasks.length + stop.paths.length === 0) {
      yield { path: ['guide', index], message: 'expected some "tasks" or "paths" to show' };
    }
  }
  for (const [index, request] of scenario.queue.entries()) {
    yield* refer(scenario, 'task', request.task, ['queue', index, 'task']);
    yield* refer(scenario, 'session', request.session, ['queue', index, 'session']);
    yield* inCall(scenario, request, ['queue', index]);
  }
  for (const table of Object.keys(scenario.places))
    yield* refer(scenario, 'table', table, ['places', table]);
}
