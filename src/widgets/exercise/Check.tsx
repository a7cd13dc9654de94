import type { ReactNode } from 'react';
import { Icon } from '../../ui/Icon.tsx';
import styles from './Grade.module.css';

interface Props {
  /** Missing if it has not been run. */
  passed?: boolean;
  title: string;
  note?: string;
  open?: boolean;
  children: ReactNode;
}

/** One line of a list of results, which opens to show its case. */
export function Check({ passed, title, note, open, children }: Props) {
  return (
    <li className={styles.check} data-passed={passed}>
      <details open={open}>
        <summary>
          <Icon name={passed === undefined ? 'ring' : passed ? 'check' : 'cross'} />
          <span>
            {passed !== undefined && (
              <span className="unseen">{passed ? 'Passed: ' : 'Failed: '}</span>
            )}
            {title}
          </span>
          {note && <span className="muted">{note}</span>}
        </summary>
        <div>{children}</div>
      </details>
    </li>
  );
}
