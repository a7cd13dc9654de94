import questions from 'content:questions';
import { href } from '../../content/routes.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { NotFound } from '../../ui/NotFound.tsx';
import { DrillsHead } from './DrillsHead.tsx';
import { Practice } from './question/Practice.tsx';

const LEADS = {
  design: 'A design question. Say what you assume, what code enforces, and what is left.',
  concept: 'A concept. Say what it is, why it matters, and what you would do about it.',
  'threat-model': 'A spoken threat model. Go through entries, harms, gated actions and exits.',
};

export default function QuestionPage({ params }: { params: { id: string } }) {
  const question = questions.find(({ id }) => id === params.id.toLowerCase());
  if (!question) return <NotFound kind="question" />;
  const alike = questions.filter(({ kind }) => kind === question.kind);
  const next = alike[(alike.indexOf(question) + 1) % alike.length];
  return (
    <>
      <DrillsHead
        title={question.title}
        aside={
          <ButtonLink href={href('question', (next ?? question).id)}>
            Next question <Icon name="arrow" />
          </ButtonLink>
        }
      >
        {LEADS[question.kind]}
      </DrillsHead>
      <Practice key={question.id} question={question} />
    </>
  );
}
