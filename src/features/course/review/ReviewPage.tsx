import { useRef, useState } from 'react';
import { unique } from '../../../base/unique.ts';
import { lessons } from '../../../content/library.ts';
import { href } from '../../../content/routes.ts';
import { reviewCard } from '../../../state/progress/course.ts';
import { daysBetween, today } from '../../../state/progress/days.ts';
import { INTERVALS } from '../../../state/progress/schedule.ts';
import { useToday } from '../../../state/progress/use-today.ts';
import { useRevision } from '../../../state/stored.ts';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { counted, joined } from '../../../ui/format.ts';
import { Section } from '../../../ui/Section.tsx';
import { CourseHead } from '../CourseHead.tsx';
import { scheduledCards } from '../standing.ts';
import { Deck, type DeckCard } from './Deck.tsx';
import styles from './Review.module.css';

const dueNow = () => scheduledCards().filter(({ due }) => due <= today());
const when = (days: number) => (days <= 0 ? 'Today' : days === 1 ? 'Tomorrow' : `In ${days} days`);

function Schedule() {
  const waits = scheduledCards().map(({ due }) => when(daysBetween(today(), due)));
  return (
    waits.length > 0 && (
      <table aria-label="Schedule">
        <tbody>
          {unique(waits).map((wait) => (
            <tr key={wait}>
              <th scope="row">{wait}</th>
              <td>{counted(waits.filter((each) => each === wait).length, 'card')}</td>
            </tr>
          ))}
        </tbody>
      </table>
    )
  );
}

export default function ReviewPage() {
  useRevision();
  useToday();
  const [sitting, setSitting] = useState<{ cards: DeckCard[]; counts: boolean } | undefined>(() => {
    const cards = dueNow();
    return cards.length > 0 ? { cards, counts: true } : undefined;
  });
  const frame = useRef<HTMLDivElement>(null);
  const due = dueNow();

  function sit(next: typeof sitting): void {
    setSitting(next);
    frame.current?.focus();
  }
  const practise = (some: typeof lessons) =>
    sit({
      counts: false,
      cards: some.flatMap((lesson) => lesson.cards.map((id) => ({ lesson, id }))),
    });

  return (
    <>
      <CourseHead title="Review">
        Trying to recall something fixes it better than reading it again. A card comes back after{' '}
        {joined(INTERVALS.map(String))} days. Miss it, and it starts again from one.
      </CourseHead>
      <div ref={frame} tabIndex={-1}>
        <Section
          title={sitting?.counts === false ? 'Practice' : 'Due today'}
          lead={
            sitting?.counts === false
              ? 'Go through these as often as you like. It does not change when any card is due.'
              : 'Say your answer, aloud if you can, before you turn the card. A wrong prediction in a lesson brings its card forward to today.'
          }
          aside={
            <>
              <Schedule />
              {sitting && (
                <p>
                  <Button onClick={() => sit(undefined)}>Stop for now</Button>
                </p>
              )}
            </>
          }
        >
          {sitting ? (
            <Deck
              cards={sitting.cards}
              onAnswer={
                sitting.counts
                  ? ({ lesson, id }, recalled) => reviewCard(lesson.id, id, recalled)
                  : undefined
              }
              onDone={() => sit(undefined)}
            />
          ) : (
            <div className={classes('card', styles.deck)}>
              <h3>
                {due.length > 0
                  ? `${counted(due.length, 'card')} due`
                  : scheduledCards().length > 0
                    ? 'Nothing more is due today'
                    : 'No cards are scheduled yet'}
              </h3>
              {due.length > 0 && (
                <p>
                  <Button look="primary" large onClick={() => sit({ cards: due, counts: true })}>
                    Review them
                  </Button>
                </p>
              )}
              <p>
                Finishing a <a href={href('course')}>lesson</a> schedules its cards. You can
                practise any of them now, which leaves the schedule alone.
              </p>
              <div className={styles.buttons}>
                <Button onClick={() => practise(lessons)}>Practise all</Button>
                {lessons.map((lesson) => (
                  <Button key={lesson.id} onClick={() => practise([lesson])}>
                    {lesson.title}
                  </Button>
                ))}
              </div>
            </div>
          )}
        </Section>
      </div>
    </>
  );
}
