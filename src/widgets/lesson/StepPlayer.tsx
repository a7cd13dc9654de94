import { useMemo } from 'react';
import type { LoadedStep } from '../../content/library.ts';
import type { LessonEntry } from '../../content/types.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { Stage } from '../../stage/Stage.tsx';
import { usePlace } from '../../state/location.ts';
import { useLinkedSetup } from '../../state/use-linked-setup.ts';
import { Guard } from '../../ui/Guard.tsx';
import { PageHead } from '../../ui/PageHead.tsx';
import { ANSWER, answerStep } from './answers.ts';
import { Predict } from './Predict.tsx';
import { PROSE_PARTS, ProseContext } from './prose.tsx';
import { StepNav } from './StepNav.tsx';
import styles from './StepPlayer.module.css';

const OWN_PARAMS = [ANSWER];

interface Props {
  lesson: LessonEntry;
  step: LoadedStep;
  scenario: Scenario;
}

export function StepPlayer({ lesson, step, scenario }: Props) {
  const { predict, show, figures, Body } = step;
  const answer = usePlace(({ query }) => new URLSearchParams(query).get(ANSWER));
  const chosen = predict?.choices.find(({ id }) => id === answer);
  const [start, focus] = predict && chosen ? [predict.after, predict.show] : [step.setup, show];
  const staged = useMemo(
    () => (focus.residual === false ? { ...scenario, accepted: [] } : scenario),
    [scenario, focus.residual],
  );
  const link = useLinkedSetup(staged, start, OWN_PARAMS);
  const index = lesson.steps.findIndex(({ id }) => id === step.id);
  const nav = (
    <StepNav lesson={lesson} index={index} scenario={scenario.id} ready={!predict || !!chosen} />
  );

  return (
    <>
      <PageHead
        eyebrow={`${lesson.title} · step ${index + 1} of ${lesson.steps.length}`}
        title={step.title}
        below={<div className={styles.navAbove}>{nav}</div>}
      >
        <div className={styles.step} data-predicts={predict !== undefined}>
          <div className={styles.prose} aria-live="polite">
            <Guard name="This step's text">
              <ProseContext value={{ answered: chosen !== undefined, figures }}>
                <Body components={PROSE_PARTS} />
              </ProseContext>
            </Guard>
          </div>
          {predict && (
            <Predict
              prediction={predict}
              chosen={chosen}
              onChoose={(id) => answerStep(lesson.id, step.id, id)}
            />
          )}
        </div>
      </PageHead>
      <Stage scenario={staged} link={link} focus={focus} />
      <div className={styles.navBelow}>{nav}</div>
    </>
  );
}
