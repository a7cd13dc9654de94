import plans from 'content:plans';
import { href, withQuery } from '../../content/routes.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { asClock } from '../../ui/format.ts';
import layout from '../../ui/layout.module.css';
import { NotFound } from '../../ui/NotFound.tsx';
import { Columns, Section } from '../../ui/Section.tsx';
import { BlockNotes } from './BlockNotes.tsx';
import { listOf, outlineOf, stepsAt } from './decks.ts';
import { PresentLink } from './PresentLink.tsx';
import { Share } from './Share.tsx';
import styles from './Teach.module.css';
import { TeachHead } from './TeachHead.tsx';

const MODES = { present: 'at the projector', work: 'on their own devices', break: 'a break' };

export default function PlanPage({ params: { deck } }: { params: { deck: string } }) {
  const outline = outlineOf(deck);
  if (!outline) return <NotFound kind="plan" />;
  const { title, summary, blocks, steps } = outline;
  const { prepare = [] } = plans.find((plan) => plan.blocks === blocks) ?? {};
  const startOf = (index: number) =>
    blocks.slice(0, index).reduce((sum, { minutes }) => sum + minutes, 0);
  return (
    <>
      <TeachHead
        title={title}
        aside={
          <div className={layout.row}>
            <ButtonLink large href={withQuery(href('ownPlan'), `steps=${listOf(steps)}`)}>
              Reuse its steps
            </ButtonLink>
            <PresentLink large deck={deck} />
          </div>
        }
      >
        {summary}
      </TeachHead>
      <Section
        title="Before the class"
        lead="The class link leads a learner through these steps, and ends by saving a result file."
      >
        <Columns>
          {prepare.length > 0 && (
            <div className={classes('card', styles.notes)}>
              <h3>Prepare</h3>
              <ul>
                {prepare.map((text) => (
                  <li key={text}>{text}</li>
                ))}
              </ul>
            </div>
          )}
          <div className={classes('card', layout.stack)}>
            <h3>The class link</h3>
            <Share hash={href('class', deck)} />
          </div>
        </Columns>
      </Section>
      {blocks.map((block, index) => (
        <Section
          key={index}
          title={`${asClock(startOf(index))} ${block.title}`}
          lead={`${block.minutes} minutes, ${MODES[block.mode]}.`}
          aside={
            <ol className={styles.steps}>
              {stepsAt(block.steps).map((step) => (
                <li key={step.ref}>
                  <a href={href('step', step.ref)}>{step.title}</a>
                </li>
              ))}
            </ol>
          }
        >
          <BlockNotes block={block} />
        </Section>
      ))}
    </>
  );
}
