import { memo } from '../../base/memo.ts';

/** A function from outside the engine, which a rule calls as `yours.run([…])`. It must be pure. */
export class OwnFunction {
  readonly #answer: (json: string) => { value: unknown } | { error: unknown };

  constructor(run: (args: unknown[]) => unknown) {
    this.#answer = memo((json) => {
      try {
        return { value: run(JSON.parse(json) as unknown[]) };
      } catch (error) {
        return { error };
      }
    });
  }

  run(args: unknown[]): unknown {
    const answer = this.#answer(
      JSON.stringify(args, (_, value: unknown) =>
        typeof value === 'bigint' ? Number(value) : value,
      ),
    );
    if ('error' in answer) throw answer.error;
    return answer.value;
  }
}
