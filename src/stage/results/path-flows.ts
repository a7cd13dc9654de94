import { byId } from '../../base/ids.ts';
import type { ChartTable } from '../../charts/ChartCard.tsx';
import type { Flow, FlowEnd } from '../../charts/FlowChart.tsx';
import type { PathResult } from '../../engine/play/paths.ts';
import { PATTERNS } from '../../engine/schema/architectures.ts';
import type { Scenario } from '../../engine/schema/index.ts';

function endOf(scenario: Scenario, { id, status, stoppedBy, architecture }: PathResult): FlowEnd {
  const wall = architecture
    ? PATTERNS[architecture].title
    : scenario.controls.find((control) => stoppedBy.includes(control.id))?.title;
  const { title } = byId(scenario.attacks, id);
  switch (status) {
    case 'open':
      return { label: `Open: ${title}`, tone: 'harm', stopped: false };
    case 'residual':
      return { label: `Residual: ${title}`, tone: 'harm', stopped: false, hollow: true };
    case 'held':
      return { label: 'Held by a person', tone: 'person', stopped: true, hollow: true };
    case 'blocked':
      return { label: wall ? `Blocked: ${wall}` : 'Does no harm', tone: 'ink', stopped: true };
  }
}

/** The paths as a picture, a table and a headline. */
export function pathFlows(scenario: Scenario, paths: readonly PathResult[]) {
  const rows = paths.map((path) => {
    const attack = byId(scenario.attacks, path.id);
    const from = byId(scenario.segments, attack.segment).title;
    const walls = path.architecture
      ? PATTERNS[path.architecture].title
      : path.stoppedBy.map((id) => byId(scenario.controls, id).title).join(', ');
    const ends = walls ? `${path.status} by ${walls}` : path.status;
    return { from, title: attack.title, ends, to: endOf(scenario, path) };
  });
  const flows: Flow[] = rows.map(({ from, title, ends, to }) => ({
    from,
    to,
    description: `${title}, from ${from}: ${ends}`,
  }));
  const table: ChartTable = {
    head: ['Path', 'Enters by', 'Status'],
    rows: rows.map(({ title, from, ends }) => [title, from, ends]),
  };
  const through = flows.filter(({ to }) => !to.stopped).length;
  const title = `${through} of ${paths.length} paths ${through === 1 ? 'ends' : 'end'} in harm`;
  return { flows, table, title };
}
