import recaps from 'content:recaps';
import { classes } from '../../ui/classes.ts';
import shared from './Activity.module.css';
import styles from './Recap.module.css';

export function Recap({ lesson }: { lesson: string }) {
  const { cards = [], sources = [] } = recaps[lesson] ?? {};
  return (
    <div className={styles.recap}>
      <section aria-label="Recall cards" className={shared.stack}>
        <h2>
          Recall cards{' '}
          <span className="muted">
            · answer each in your head, then open it. Once you finish, they come back in{' '}
            <a href="#/review">Review</a>.
          </span>
        </h2>
        <ul className={styles.cards}>
          {cards.map(({ id, front, back }) => (
            <li key={id}>
              <details className={classes('card', shared.prose)}>
                <summary>{front}</summary>
                <p>{back}</p>
              </details>
            </li>
          ))}
        </ul>
      </section>
      <section aria-label="References" className={shared.stack}>
        <h2>References</h2>
        <ul className={shared.stack}>
          {sources.map(({ id, title, date, url, note }) => (
            <li key={id} className={shared.small}>
              <a href={url} rel="noreferrer">
                {title}
              </a>
              , {date}. {note}
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
