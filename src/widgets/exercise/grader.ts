import { transfer, type Remote } from 'comlink';
import type { Exercise } from '../../content/types.ts';
import { STUCK } from '../../sandbox/faults.ts';
import type { Grade, Submission } from '../../sandbox/grader.ts';
import type { OwnResult, TypedCase } from '../../sandbox/own-cases.ts';
import type { Engine } from '../../stage/engine.worker.ts';
import { Runner } from '../../stage/runner.ts';

const STUCK_MS = 1_400;
const RUN_SECONDS = 30;

const runner = new Runner();

/** The interpreter stops loops by itself. One long native call can be ended only from outside. */
async function watched<T>(
  job: (engine: Remote<Engine>, port: MessagePort) => Promise<T>,
): Promise<T> {
  const { port1, port2 } = new MessageChannel();
  let timer: ReturnType<typeof setTimeout> | undefined;
  port1.onmessage = ({ data: isInside }) => {
    clearTimeout(timer);
    if (isInside) timer = setTimeout(() => runner.stop(STUCK.message), STUCK_MS);
  };
  try {
    return await runner.ask((engine) => job(engine, transfer(port2, [port2])), RUN_SECONDS);
  } finally {
    clearTimeout(timer);
    port1.close();
  }
}

export function submissionOf({ id, zod }: Exercise, code: string): Submission {
  return { exercise: id, code, zod };
}

export function prepareGrader({ id }: Exercise): void {
  // A failure here is reported when the learner runs their code.
  runner.ask((engine) => engine.prepare(id)).catch(() => undefined);
}

export function gradeCode(
  exercise: Exercise,
  code: string,
  own: readonly TypedCase[],
): Promise<Grade> {
  return watched((engine, port) =>
    engine.grade(port, submissionOf(exercise, code), { stage: exercise.stage, own }),
  );
}

export function tryCode(exercise: Exercise, code: string, typed: TypedCase): Promise<OwnResult> {
  return watched((engine, port) => engine.tryCase(port, submissionOf(exercise, code), typed));
}
