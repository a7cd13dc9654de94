import type { Assessment } from '../../content/schema/assessment.ts';
import { classes } from '../../ui/classes.ts';
import layout from '../../ui/layout.module.css';
import { Prose } from '../../ui/Prose.tsx';
import styles from './Assessment.module.css';

export function SystemCard({ system }: { system: Assessment['systems'][number] }) {
  const lists = { 'The model reads': system.reads, 'Its tools': system.tools };
  return (
    <section aria-label={system.title} className={classes('card', layout.stack, styles.system)}>
      <h2>{system.title}</h2>
      <p className={layout.prose}>{system.summary}</p>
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
