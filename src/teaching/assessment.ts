/** The share of right answers that the lab calls a pass. It is the authors' line, and no standard. */
export const PASS_MARK = 0.75;

interface Marked {
  id: string;
  skill: string;
  right: string;
}

export function marksOf<Question extends Marked>(
  questions: readonly Question[],
  answers: Readonly<Partial<Record<string, string>>>,
) {
  const missed = questions.filter(({ id, right }) => answers[id] !== right);
  const right = questions.length - missed.length;
  return { right, total: questions.length, missed, passes: right >= PASS_MARK * questions.length };
}
