import { useId, type KeyboardEvent, type ReactNode } from 'react';
import styles from './Tabs.module.css';

interface Props<T extends string> {
  label: string;
  tabs: readonly { id: T; title: string }[];
  current: T;
  onChange: (id: T) => void;
  aside?: ReactNode;
  children: ReactNode;
}

const LEAST_IN_VIEW = 160;

/** A tab at the very bottom of the window would seem to do nothing. */
function bringUp(tab: Element): void {
  const isLow = innerHeight - tab.getBoundingClientRect().bottom < LEAST_IN_VIEW;
  if (isLow) setTimeout(() => tab.scrollIntoView({ block: 'center' }), 100);
}

export function Tabs<T extends string>({
  label,
  tabs,
  current,
  onChange,
  aside,
  children,
}: Props<T>) {
  const prefix = useId();

  function onKeyDown(event: KeyboardEvent): void {
    const at = tabs.findIndex(({ id }) => id === current);
    const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;
    event.preventDefault();
    onChange(tab.id);
    document.getElementById(prefix + tab.id)?.focus();
  }

  return (
    <div className={styles.tabs}>
      <div className={styles.bar}>
        <div role="tablist" aria-label={label} className={styles.list} onKeyDown={onKeyDown}>
          {tabs.map(({ id, title }) => (
            <button
              key={id}
              id={prefix + id}
              type="button"
              role="tab"
              aria-selected={id === current}
              tabIndex={id === current ? 0 : -1}
              onClick={(event) => {
                onChange(id);
                bringUp(event.currentTarget);
              }}
            >
              {title}
            </button>
          ))}
        </div>
        {aside}
      </div>
      <div role="tabpanel" aria-labelledby={prefix + current}>
        {children}
      </div>
    </div>
  );
}
