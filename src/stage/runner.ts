import { wrap, type Remote } from 'comlink';
import type { Engine } from './engine.worker.ts';

/** Stopping a worker loses its warm start, so an unwanted job gets this long to end by itself. */
const GRACE_MS = 600;

/** The engine in a worker, where no rule or text can freeze the page. It restarts after a stop. */
export class Runner {
  #thread?: { worker: Worker; engine: Remote<Engine>; ready: Promise<unknown> };
  readonly #waiting = new Set<(reason: Error) => void>();

  #queue: Promise<unknown> = Promise.resolve();

  #start() {
    const worker = new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => this.stop('The simulation could not be loaded.');
    const engine = wrap<Engine>(worker);
    return { worker, engine, ready: engine.ping() };
  }

  /** Ends the worker, and fails every job that was waiting on it with this reason. */
  stop(reason: string): void {
    this.#thread?.worker.terminate();
    this.#thread = undefined;
    for (const fail of this.#waiting) fail(new Error(reason));
  }

  /** The time limit starts once the worker is ready, so a slow network is not held against it. */
  ask<T>(job: (engine: Remote<Engine>) => Promise<T>, seconds?: number): Promise<T> {
    const { engine, ready } = (this.#thread ??= this.#start());
    const tooSlow = () => this.stop(`The run took over ${seconds} seconds and was stopped.`);
    let timer: ReturnType<typeof setTimeout> | undefined;
    let fail: (reason: Error) => void;
    return new Promise<T>((resolve, reject) => {
      this.#waiting.add((fail = reject));
      ready
        .then(() => {
          if (seconds !== undefined) timer = setTimeout(tooSlow, seconds * 1000);
          return job(engine);
        })
        .then(resolve, reject);
    }).finally(() => {
      clearTimeout(timer);
      this.#waiting.delete(fail);
    });
  }

  /** Runs a job after the one before has ended. Once unwanted, it is skipped or soon stopped. */
  askAlone<T>(
    job: (engine: Remote<Engine>) => Promise<T>,
    unwanted: AbortSignal,
    seconds?: number,
  ): Promise<T> {
    const turn = this.#queue.then(() => {
      unwanted.throwIfAborted();
      let timer: ReturnType<typeof setTimeout> | undefined;
      const stopSoon = () => (timer = setTimeout(() => this.stop('No longer needed.'), GRACE_MS));
      unwanted.addEventListener('abort', stopSoon);
      return this.ask(job, seconds).finally(() => {
        clearTimeout(timer);
        unwanted.removeEventListener('abort', stopSoon);
      });
    });
    this.#queue = turn.catch(() => undefined);
    return turn;
  }
}

export const stageRunner = new Runner();
/** For the side panel, which shows one long job at a time. */
export const panelRunner = new Runner();
/** For a scenario's other views, of which one is open at a time. */
export const viewRunner = new Runner();
