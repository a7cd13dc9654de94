import type { DesignReview } from '../../../authoring/review/review.ts';
import { unique } from '../../../base/unique.ts';
import type { Graph } from '../../../charts/ColumnGraph.tsx';
import type { Scenario } from '../../../engine/schema/index.ts';
import { counted } from '../../../ui/format.ts';
import { titleIn } from '../words.ts';

const TONES = { open: 'harm', residual: 'harm', held: 'person', blocked: 'ink' } as const;

/** From what is read, through each task, to the harms that it can reach. */
export function diagramOf(scenario: Scenario, { harms }: DesignReview): Graph {
  const { segments, tasks } = scenario;
  const readBy = (task: (typeof tasks)[number]) =>
    unique([
      ...task.reads,
      ...harms.flatMap((harm) => (harm.finding.task === task.id ? harm.entries : [])),
    ]);
  const read = segments.filter(({ id }) => tasks.some((task) => readBy(task).includes(id)));
  const toneOf = (id: string) =>
    read.find((each) => each.id === id)?.label === 'trusted'
      ? ('trusted' as const)
      : ('untrusted' as const);
  return {
    columns: [
      {
        title: 'What it reads',
        nodes: read.map(({ id, title, label }) => ({
          id: `text ${id}`,
          name: title,
          note: label,
          tone: toneOf(id),
        })),
      },
      {
        title: 'Tasks',
        nodes: tasks.map(({ id, title, tools }) => ({
          id: `task ${id}`,
          name: title,
          note: counted(tools.length, 'tool'),
          tone: 'ink',
        })),
      },
      {
        title: 'Harms',
        nodes: harms.map(({ id, status, finding }) => ({
          id: `harm ${id}`,
          name: titleIn(scenario.harms, id),
          note: `${status}: ${finding.calls.at(-1)?.tool}`,
          tone: TONES[status],
        })),
      },
    ],
    edges: [
      ...tasks.flatMap((task) =>
        readBy(task).map((id) => ({ from: `text ${id}`, to: `task ${task.id}`, tone: toneOf(id) })),
      ),
      ...harms.flatMap((harm) =>
        harm.tasks.map(({ id, status }) => ({
          from: `task ${id}`,
          to: `harm ${harm.id}`,
          tone: TONES[status],
          cut: status === 'blocked',
        })),
      ),
    ],
  };
}
