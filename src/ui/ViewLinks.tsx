import styles from './ViewLinks.module.css';

interface Props {
  label: string;
  views: readonly { href: string; name: string; current: boolean }[];
  /** Across the top of the page, for more views than fit above a title. */
  bar?: boolean;
}

/** The views of one thing, set above its title. */
export function ViewLinks({ label, views, bar }: Props) {
  return (
    <nav aria-label={label} className={styles.views} data-bar={bar}>
      {views.map(({ href, name, current }) => (
        <a key={name} href={href} aria-current={current ? 'page' : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
