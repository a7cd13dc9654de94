import type { JobRequest } from './messages.ts';
import type { Thread, Watcher } from './thread.ts';

type Runner = Pick<Thread, 'run'>;

/** Runs jobs in the order asked, on at most this many workers. */
export class Pool {
  /** The last is the one used most recently, whose code and caches are warmest. */
  readonly #idle: Runner[];
  readonly #waiting: ((runner: Runner) => void)[] = [];

  constructor(runners: Runner[]) {
    this.#idle = runners;
  }

  /** A job that is no longer wanted when its turn comes is skipped. */
  async run(request: JobRequest, watcher: Watcher): Promise<unknown> {
    const runner =
      this.#idle.pop() ?? (await new Promise<Runner>((take) => this.#waiting.push(take)));
    try {
      watcher.signal.throwIfAborted();
      return await runner.run(request, watcher);
    } finally {
      const next = this.#waiting.shift();
      if (next) next(runner);
      else this.#idle.push(runner);
    }
  }
}
