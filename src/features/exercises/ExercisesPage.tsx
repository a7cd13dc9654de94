import { exercises } from '../../content/exercises.ts';
import { readDraft } from '../../state/progress/drafts.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { PageHead } from '../../ui/PageHead.tsx';
import { linkToExercise, MODE_NAMES, modesOf } from './modes.ts';

export default function ExercisesPage() {
  return (
    <>
      <PageHead eyebrow="Write the control yourself" title="Exercises">
        <p>
          Each is one small TypeScript function of the kind that stands between a model and harm. It
          is graded by what it does: stop the hostile cases and keep the legitimate ones. Your code
          runs and is saved in this browser only.
        </p>
      </PageHead>
      {exercises.map(({ id, title, summary, minutes, hasBug, hasStage }) => (
        <Entry
          key={id}
          title={title}
          summary={summary}
          facts={`About ${minutes} minutes${hasStage ? ' · faces the attacker' : ''}`}
        >
          {modesOf(hasBug).map((mode) => {
            const passed = readDraft(id, mode)?.passed;
            return (
              <ButtonLink
                key={mode}
                look={mode === 'write' && !passed ? 'primary' : 'plain'}
                href={linkToExercise(id, mode)}
              >
                {passed && <Icon name="check" />}
                {MODE_NAMES[mode]}
                <span className="unseen">
                  : {title}
                  {passed && ' (passed)'}
                </span>
              </ButtonLink>
            );
          })}
        </Entry>
      ))}
    </>
  );
}
