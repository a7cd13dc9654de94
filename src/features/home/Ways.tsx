import { href } from '../../content/routes.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Card, Cards } from '../../ui/Cards.tsx';
import styles from './Ways.module.css';

const WAYS = [
  [
    'Half an hour to attack',
    'Ten defences, against your own words.',
    'Climb the ladder',
    href('ladder'),
  ],
  ['A day to learn it', 'Short lessons: predict, run, explain.', 'See the lessons', href('course')],
  [
    'An interview tomorrow',
    'Thirty minutes of drills, then a mock.',
    'Start practising',
    href('drills'),
  ],
  ['A class to teach', 'Slides, worksheets and timed plans.', 'Open the classroom', href('teach')],
  [
    'An assistant of your own',
    'From its tool list to a design review.',
    'Attack your design',
    href('workbench'),
  ],
] as const;

export default function Ways() {
  return (
    <div className={styles.ways}>
      <Cards label="Where to go next">
        {WAYS.map(([title, text, action, href]) => (
          <Card key={href} title={title} text={text}>
            <ButtonLink href={href}>{action}</ButtonLink>
          </Card>
        ))}
      </Cards>
    </div>
  );
}
