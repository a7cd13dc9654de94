import { afterAll, expect, test, vi } from 'vitest';
import { InputError } from '../base/input-error.ts';
import { ask, recall } from './ask.ts';

const workers = [];
vi.stubGlobal(
  'Worker',
  class extends EventTarget {
    constructor() {
      super();
      workers.push(this);
    }
    postMessage(request) {
      this.request = request;
    }
    terminate() {
      this.request = undefined;
      this.isEnded = true;
    }
  },
);
vi.useFakeTimers();
afterAll(() => vi.useRealTimers());

const running = () => workers.flatMap(({ request }) => request?.args[0] ?? []);
async function answer(arg, data = { kind: 'done', value: `${arg}!` }) {
  const worker = workers.find(({ request }) => request?.args[0] === arg);
  if (data.kind !== 'started') worker.request = undefined;
  worker.dispatchEvent(new MessageEvent('message', { data }));
  await vi.advanceTimersByTimeAsync(0);
}

test('two long jobs run at once, a quick one never waits, and a result is remembered', async () => {
  const results = ['a', 'a', 'b', 'c'].map((arg) => ask('attack', [arg]));
  results.push(ask('run', ['q']));
  expect(running()).toEqual(['a', 'b', 'q']);
  for (const arg of 'qabc') await answer(arg);
  expect(await Promise.all(results)).toEqual(['a!', 'a!', 'b!', 'c!', 'q!']);
  expect([await ask('attack', ['b']), recall('attack', ['c']), workers.length]).toEqual([
    'b!',
    { value: 'c!' },
    3,
  ]);
});

test('a job is stopped only once everyone who asked has left', async () => {
  const askers = [new AbortController(), new AbortController()];
  for (const { signal } of askers) ask('attack', ['d'], { signal }).catch(() => undefined);
  const after = [];
  for (const asker of askers) {
    asker.abort();
    await vi.advanceTimersByTimeAsync(1000);
    after.push(running());
  }
  expect(after).toEqual([['d'], []]);
});

test('a job that overruns is stopped, and a fault in a file arrives as data', async () => {
  const slow = ask('run', ['e']).catch((error) => error.message);
  await answer('e', { kind: 'started' });
  await vi.advanceTimersByTimeAsync(5000);
  expect(await slow).toContain('over 5 seconds');

  const faults = [{ line: 3, message: 'id: missing' }];
  const read = ask('readDesign', ['f']).catch((error) => error);
  await answer('f', { kind: 'failed', message: 'file:3: id: missing', faults });
  expect([(await read) instanceof InputError, (await read).faults]).toEqual([true, faults]);
});
