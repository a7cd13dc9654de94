import { href } from '../../../content/routes.ts';
import { useAllowance } from '../../../state/progress/clock.ts';
import { useRevision } from '../../../state/stored.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { percent } from '../../../ui/format.ts';
import { Icon } from '../../../ui/Icon.tsx';
import layout from '../../../ui/layout.module.css';
import styles from '../Drills.module.css';
import { DrillsHead } from '../DrillsHead.tsx';
import { topicStandings, WEAK_BELOW } from '../standing.ts';
import { standards } from './standards.ts';

export default function ReadinessPage() {
  useRevision();
  const { allowed, scale } = useAllowance();
  const all = standards(allowed);
  const topics = topicStandings();
  const weak = topics.find(({ isWeak }) => isWeak);
  const unmet = all.flatMap(({ checks }) => checks).find(({ isMet }) => !isMet);
  const topic =
    weak ?? (unmet ? undefined : (topics.find(({ tried }) => tried === 0) ?? topics[0]));
  const next = topic?.next ?? { title: unmet?.name, href: unmet?.href };

  return (
    <>
      <DrillsHead
        title={`${all.filter(({ isMet }) => isMet).length} of ${all.length} standards met`}
        aside={
          <ButtonLink large look="primary" className={styles.wraps} href={next.href}>
            Next: {next.title} <Icon name="arrow" />
          </ButtonLink>
        }
      >
        {weak
          ? `Your weakest topic is “${weak.title}”, so start there.`
          : 'Your latest try at each drill counts, so this shows what you can do today.'}{' '}
        {scale !== 1 &&
          (scale === 0
            ? 'Your clock is off, so times do not count here.'
            : `Your clock allows ${scale} times as long, here too.`)}
      </DrillsHead>
      <ul aria-label="Standards" className={styles.cards}>
        {all.map(({ title, checks, isMet }) => (
          <li key={title} className={classes('card', styles.standard)} data-met={isMet}>
            <strong>
              <Icon name={isMet ? 'check' : 'ring'} /> {isMet ? 'Met' : 'Not yet'}
            </strong>
            <h2>{title}</h2>
            <div>
              {checks.map(({ name, href, evidence }) => (
                <p key={name}>
                  <a href={href}>{name}</a> <span className="muted">{evidence ?? 'not tried'}</span>
                </p>
              ))}
            </div>
          </li>
        ))}
      </ul>
      <section aria-label="Topics" className={classes('card', layout.stack, styles.frame)}>
        <h2>Topics: the weakest first, then the untried</h2>
        <ul>
          {topics.map(({ id, title, lesson, share, isWeak, tried, offered, next: practice }) => (
            <li key={id} className={styles.topic} data-weak={isWeak}>
              <a href={href('step', lesson)}>{title}</a>
              <span className={styles.meter} aria-hidden="true">
                <span style={{ width: `${(100 * (share ?? 0) * tried) / offered}%` }} />
              </span>
              <span>
                {share !== undefined && (
                  <strong>
                    {Math.round(share * 100)}%{isWeak && ', weak'} ·{' '}
                  </strong>
                )}
                <span className="muted">
                  {tried} of {offered} tried
                </span>
              </span>
              <a href={practice?.href}>Practise: {practice?.title}</a>
            </li>
          ))}
        </ul>
        <p className={layout.small}>
          Each score averages your latest marked rounds and your self-scored answers. Its bar fills
          as you try more of the topic. Under {percent(WEAK_BELOW)} is weak. The standards are the
          lab’s own, and promise nothing about an interview. Your misses are on{' '}
          <a href={href('drill', 'cheat-sheet')}>your cheat sheet</a>.
        </p>
      </section>
    </>
  );
}
