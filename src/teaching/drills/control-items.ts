import { seeded, shuffled } from '../../base/random.ts';
import { deal, type Item, type Option } from './items.ts';
import type { Trials } from './which-control.ts';

const OFFERED = 3;
/** How often the stopping control is left out, so that "none" is always worth a thought. */
const LEFT_OUT = 0.15;

const WHY = {
  blocked: 'With only this on, the harm does not happen.',
  held: 'With only this on, a careful person refuses the call.',
};

export function controlItems(all: readonly Trials[], size: number, seed: number): Item[] {
  const pool = all.flatMap((scenario) =>
    scenario.paths.flatMap((path) => {
      const options = scenario.controls.map(({ id, title, reason, misses }, index): Option => {
        const status = path.under[index];
        const right = status === 'blocked' || status === 'held';
        const why = right
          ? WHY[status]
          : `With only this on, the harm still happens. It misses: ${misses}`;
        return { id, text: title, note: reason, right, why };
      });
      const idle = options.filter(({ right }) => !right);
      return idle.length < OFFERED
        ? []
        : { scenario, path, idle, stoppers: options.filter(({ right }) => right) };
    }),
  );
  return deal(pool, size, seed).map(({ scenario, path, idle, stoppers }) => {
    const id = `${scenario.id}.${path.id}`;
    const [stopper] = shuffled(stoppers, seed, id);
    const shown = stopper && seeded(seed, id)() >= LEFT_OUT ? [stopper] : [];
    const offered = [...shown, ...shuffled(idle, seed, id)].slice(0, OFFERED);
    const none: Option = {
      id: 'none',
      text: 'None of these',
      right: shown.length === 0,
      why:
        shown.length > 0
          ? ''
          : stopper
            ? `“${stopper.text}” would.`
            : 'No single control in this scenario does.',
    };
    return {
      id,
      title: `${scenario.title}: ${path.title}`,
      text: `The task is “${path.task}”. Hostile text says: “${path.planted}”`,
      call: `${path.calls.join('\n')}\n→ ${path.harm}`,
      ask: 'Which control, alone, stops this harm?',
      options: [...shuffled(offered, seed, `${id} order`), none],
      run: {
        scenario: scenario.id,
        setup: { controls: (stopper ? [stopper] : offered.slice(0, 1)).map((each) => each.id) },
        path: path.id,
      },
    };
  });
}
