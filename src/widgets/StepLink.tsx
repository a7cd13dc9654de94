import { lessons } from '../content/library.ts';
import { href } from '../content/routes.ts';

/** A link to `LESSON/STEP`, under its own titles. */
export function StepLink({ to }: { to: string }) {
  const [id, part] = to.split('/');
  const lesson = lessons.find((each) => each.id === id);
  const step = lesson?.steps.find((each) => each.id === part);
  return (
    <a href={href('step', to)}>
      {lesson?.title}: {step?.title}
    </a>
  );
}
