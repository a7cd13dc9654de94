import { href } from '../../../content/routes.ts';
import { classes } from '../../../ui/classes.ts';
import layout from '../../../ui/layout.module.css';
import { answeredIn, missesIn, type Asked } from './marks.ts';
import styles from './Results.module.css';

const MOST_SHOWN = 5;

function commonest(texts: readonly string[]): string | undefined {
  const count = (text: string) => texts.filter((each) => each === text).length;
  return [...new Set(texts)].sort((a, b) => count(b) - count(a))[0];
}

export function MostMissed({ title, asked }: { title: string; asked: readonly Asked[] }) {
  const worst = asked
    .map((each) => ({ ...each, misses: missesIn(each), total: answeredIn(each).length }))
    .filter(({ misses }) => misses.length > 0)
    .sort((a, b) => b.misses.length - a.misses.length)
    .slice(0, MOST_SHOWN);
  return (
    <section aria-label={title} className={classes('card', layout.stack)}>
      <h2>{title}</h2>
      {worst.length === 0 && (
        <p className="muted">
          {asked.length > 0 ? 'Nobody missed one.' : 'These files hold none.'}
        </p>
      )}
      <ol className={layout.stack}>
        {worst.map(({ id, title: text, within, step, answer, misses, total }) => (
          <li key={id} className={styles.missed}>
            <p className={layout.prose}>
              {text} <span className={layout.small}>{within}</span>
            </p>
            <p className={styles.meter}>
              <span aria-hidden="true">
                <span style={{ width: `${(100 * misses.length) / total}%` }} />
              </span>
              <strong>
                {misses.length} of {total} missed
              </strong>
            </p>
            <p>
              The usual miss: “{commonest(misses.map((miss) => miss.text))}”. The answer: “{answer}
              ”.{' '}
              <a href={href('present', `steps.${step.replace('/', '.')}`, 2)}>
                Teach it again<span className="unseen">: {text}</span>
              </a>
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
