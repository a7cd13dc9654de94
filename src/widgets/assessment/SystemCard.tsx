import type { Assessment } from '../../content/assessment.ts';
import { classes } from '../../ui/classes.ts';
import shared from '../activities/Activity.module.css';
import { Prose } from '../exercise/Prose.tsx';
import styles from './Assessment.module.css';

export function SystemCard({ system }: { system: Assessment['systems'][number] }) {
  const lists = { 'The model reads': system.reads, 'Its tools': system.tools };
  return (
    <section aria-label={system.title} className={classes('card', shared.stack, styles.system)}>
      <h2>{system.title}</h2>
      <p className={shared.prose}>{system.summary}</p>
      {Object.entries(lists).map(([title, items]) => (
        <div key={title}>
          <h3>{title}</h3>
          <ul>
            {items.map((item) => (
              <li key={item}>
                <Prose text={item} />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
