import styles from './ViewLinks.module.css';

interface Props {
  label: string;
  views: readonly { href: string; name: string; current: boolean }[];
}

/** The views of one thing, set above its title. */
export function ViewLinks({ label, views }: Props) {
  return (
    <nav aria-label={label} className={styles.views}>
      {views.map(({ href, name, current }) => (
        <a key={name} href={href} aria-current={current ? 'page' : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
