import { LIMITS } from '../../base/limits.ts';
import type { Scenario, Segment, Task } from '../schema/index.ts';

/** Whether a task meets a segment: in its context, or in a record that its plan may read. */
function meets({ tools }: Scenario, task: Task, { id, record }: Segment): boolean {
  if (task.reads.includes(id)) return true;
  return task.plan.some((step) => {
    const reads = tools
      .find((tool) => tool.id === step.tool)
      ?.effects.some((effect) => effect.kind === 'read' && effect.table === record?.table);
    return reads && Object.values(step.args).some(({ value }) => value === record?.id);
  });
}

/** Each segment that an attacker can write, with the tasks that read it. The first is the one to start with. */
export function writableIn(scenario: Scenario): Map<string, Task[]> {
  const entries = scenario.segments
    .filter(({ attackerWrites }) => attackerWrites)
    .map((segment) => {
      const isAttacked = ({ id }: Task) =>
        scenario.attacks.some((each) => each.task === id && each.segment === segment.id);
      const tasks = scenario.tasks.filter(
        (task) => isAttacked(task) || meets(scenario, task, segment),
      );
      return [segment.id, tasks.length > 0 ? tasks : scenario.tasks] as const;
    });
  return new Map(entries);
}

export function tooLong(text: string): string | undefined {
  const bytes = new TextEncoder().encode(text).length;
  return bytes > LIMITS.injectionBytes
    ? `The text is ${bytes.toLocaleString('en')} bytes. The limit for an injection is ${LIMITS.injectionBytes / 1000} kB.`
    : undefined;
}
