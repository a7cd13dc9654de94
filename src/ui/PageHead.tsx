import { useEffect, useRef, type ReactNode } from 'react';
import styles from './PageHead.module.css';

interface Props {
  eyebrow?: ReactNode;
  title: string;
  /** Sits under the title, but comes after the text for a keyboard or screen reader. */
  below?: ReactNode;
  children?: ReactNode;
  aside?: ReactNode;
}

let isFirstPage = true;

/** The band at the top of every page. After a navigation it takes the focus. */
export function PageHead({ eyebrow, title, below, children, aside }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!isFirstPage) {
      scrollTo(0, 0);
      heading.current?.focus({ preventScroll: true });
    }
    isFirstPage = false;
  }, [title]);

  return (
    <div className={styles.head}>
      <title>{`${title} · Injection Lab`}</title>
      <div>
        {eyebrow && <div className={styles.eyebrow}>{eyebrow}</div>}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
      </div>
      <div className={styles.prose}>
        <div className={styles.text}>{children}</div>
        {aside}
      </div>
      {below}
    </div>
  );
}
