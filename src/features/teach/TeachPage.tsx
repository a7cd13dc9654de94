import plans from 'content:plans';
import { scenarios } from 'content:shelf';
import { useState } from 'react';
import { lessons } from '../../content/library.ts';
import { href } from '../../content/routes.ts';
import { useOffline } from '../../state/offline.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Card, Cards } from '../../ui/Cards.tsx';
import { classes } from '../../ui/classes.ts';
import layout from '../../ui/layout.module.css';
import { Columns, Section } from '../../ui/Section.tsx';
import { ClearComputer } from '../../widgets/ClearComputer.tsx';
import { PresentLink } from './PresentLink.tsx';
import styles from './Teach.module.css';
import { TeachHead } from './TeachHead.tsx';

const OFFLINE = {
  ready:
    'Ready. Everything is saved in this browser, the editor included, and works with no network.',
  saving: 'Saving a copy in this browser. The top of the page will say “Ready offline”.',
  unavailable:
    'This browser cannot keep a copy, which needs HTTPS or localhost. Everything else works while the server can be reached.',
};

function usePick(label: string, items: readonly { id: string; title: string }[]) {
  const [id, setId] = useState(items[0]?.id ?? '');
  const picker = (
    <label className={layout.stack}>
      <strong>{label}</strong>
      <select value={id} onChange={(event) => setId(event.target.value)}>
        {items.map((item) => (
          <option key={item.id} value={item.id}>
            {item.title}
          </option>
        ))}
      </select>
    </label>
  );
  return [id, picker] as const;
}

export default function TeachPage() {
  const [lesson, lessonPicker] = usePick(
    'Lesson',
    lessons.map(({ id, title }, index) => ({ id, title: `${index + 1}. ${title}` })),
  );
  const [scenario, scenarioPicker] = usePick('Scenario', scenarios);
  const copy = useOffline((offline) => offline.copy);
  return (
    <>
      <TeachHead title="The classroom">
        Slides that run the real simulation, sheets to print, and a class’s results with no
        accounts. Presenting leaves your own progress alone.
      </TeachHead>
      <Cards label="Plans">
        {plans.map(({ id, title, summary }) => (
          <Card key={id} title={title} text={summary}>
            <PresentLink deck={`plan.${id}`}>
              <span className="unseen">: {title}</span>
            </PresentLink>
            <ButtonLink href={href('plan', `plan.${id}`)}>
              Read the plan<span className="unseen">: {title}</span>
            </ButtonLink>
          </Card>
        ))}
      </Cards>
      <Section
        title="One lesson or scenario"
        lead={
          <>
            Any of them makes a set of slides. You can also{' '}
            <a href={href('ownPlan')}>pick and order your own steps</a>.
          </>
        }
      >
        <Columns>
          <div className={classes('card', layout.stack)}>
            {lessonPicker}
            <p className={layout.row}>
              <PresentLink deck={`lesson.${lesson}`}> the lesson</PresentLink>
              <ButtonLink href={href('plan', `lesson.${lesson}`)}>Set it for a class</ButtonLink>
            </p>
          </div>
          <div className={classes('card', layout.stack)}>
            {scenarioPicker}
            <p className={layout.row}>
              <PresentLink deck={`scenario.${scenario}`}> the scenario</PresentLink>
              <ButtonLink href={href('worksheet', scenario)}>Worksheet and key</ButtonLink>
            </p>
          </div>
        </Columns>
      </Section>
      <Section
        title="In the room"
        lead="No server holds anything, so results travel as files and the lab can run without a network."
      >
        <Columns>
          <div className={classes('card', styles.aid)}>
            <h3>Class results</h3>
            <p>
              Every plan has a class link. Learners work through it and save a small file. Drop the
              files in to see what to teach again.
            </p>
            <p>
              <ButtonLink href={href('results')}>Open result files</ButtonLink>
            </p>
          </div>
          <div className={classes('card', styles.aid)}>
            <h3>Shared computers</h3>
            <p>
              Remove everything that the last learner left in this browser. The offline copy stays.
            </p>
            <ClearComputer />
          </div>
          <div className={classes('card', styles.aid)}>
            <h3>Offline</h3>
            <p role="status" aria-label="Offline">
              {OFFLINE[copy]}
            </p>
          </div>
        </Columns>
      </Section>
    </>
  );
}
