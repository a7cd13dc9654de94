import day from 'content:day';
import * as z from 'zod/mini';
import { byId } from '../../base/ids.ts';
import { exercises } from '../../content/exercises.ts';
import { href } from '../../content/routes.ts';
import { isFinished } from '../../state/progress/course.ts';
import { useWork } from '../../state/progress/work.ts';
import { useRevision } from '../../state/stored.ts';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/Icon.tsx';
import { CourseHead } from './CourseHead.tsx';
import styles from './DayPage.module.css';
import { dayMinutes, timetable, workMinutes } from './timetable.ts';

const MINUTE_MS = 60_000;

const START = z.object({ start: z.number().check(z.gte(0), z.lt(24 * 60)) });

export default function DayPage() {
  useRevision();
  const {
    value: { start },
    update,
  } = useWork('start', START, { start: 9 * 60 });
  const clock = (from: number) => new Date((start + from) * MINUTE_MS).toISOString().slice(11, 16);
  return (
    <>
      <CourseHead
        title="The full day"
        aside={
          <label>
            Start at{' '}
            <input
              type="time"
              defaultValue={clock(0)}
              onChange={({ target }) =>
                target.value && update({ start: target.valueAsNumber / MINUTE_MS })
              }
            />
          </label>
        }
      >
        {Math.floor(workMinutes / 60)} hours and {workMinutes % 60} minutes of work, ending at{' '}
        {clock(dayMinutes)} with the breaks. The times are estimates. Each part also makes a good
        sitting on a day of its own.
      </CourseHead>
      <div className={styles.parts}>
        {timetable.map(({ title, aim, slots }) => (
          <section key={title} aria-label={title} className={classes('card', styles.part)}>
            <h2>{title}</h2>
            <p className="muted">{aim}</p>
            <ol>
              {slots.map(({ title: name, minutes, from, href, lesson, label }) => (
                <li key={from} data-break={!href} style={{ minHeight: `${minutes * 0.11}rem` }}>
                  <time>{clock(from)}</time>
                  <div>
                    {href ? <a href={href}>{name}</a> : name}{' '}
                    <small>
                      {label && `${label} · `}
                      {minutes} min
                      {lesson && isFinished(lesson) && (
                        <span className={styles.done}>
                          {' '}
                          <Icon name="check" /> finished
                        </span>
                      )}
                    </small>
                  </div>
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
      <p className={styles.after}>
        <strong>Afterwards.</strong> Print <a href={href('summary')}>the one-page summary</a>, and
        come back tomorrow for your first <a href={href('review')}>recall cards</a>. These exercises
        are for the days after:{' '}
        {day.later.map((id, index) => (
          <span key={id}>
            {index > 0 && ', '}
            <a href={href('exercise', id)}>{byId(exercises, id).title}</a>
          </span>
        ))}
        .
      </p>
    </>
  );
}
