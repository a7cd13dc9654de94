import { useEffect, useRef } from 'react';
import { own } from '../../../base/own.ts';
import { unique } from '../../../base/unique.ts';
import { running } from '../../../state/progress/clock.ts';
import type { RoundState } from '../../../state/progress/drills.ts';
import { missesIn, type Item, type Option } from '../../../teaching/drills/items.ts';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { clipped } from '../../../ui/format.ts';
import layout from '../../../ui/layout.module.css';
import { Mark } from '../../../ui/Mark.tsx';
import { Clock } from '../../../widgets/clock/Clock.tsx';
import { StageLink } from '../../../widgets/StageLink.tsx';
import styles from './Timed.module.css';

export interface RoundProps {
  state: RoundState;
  seconds: number;
}

const sentence = (text: string) => (/[.?]$/.test(text) ? text : `${text}.`);

function Prompt({ title, text, call }: Item) {
  return (
    <>
      {title && <h2>{title}</h2>}
      <p className={styles.text}>{clipped(text, 420)}</p>
      {call && <p className={layout.specimen}>{call}</p>}
    </>
  );
}

export function QuizRound({
  state,
  seconds,
  itemsFor,
}: RoundProps & { itemsFor: (seed: number) => Item[] }) {
  const { seed = 0, answers = {} } = state.value;
  const items = itemsFor(seed);
  const place = items.findIndex(({ id }) => !own(answers, id));
  const item = items.at(place);
  const card = useRef<HTMLDivElement>(null);

  function finish(given: Record<string, string>): void {
    const misses = missesIn(items, given);
    const missed = misses.flatMap(({ item: { title, text, call }, chosen, right: [right] }) =>
      chosen && right
        ? `${title ? `${title}.` : text} ${call ? 'What stops it? ' : ''}${sentence(right.text)} ${right.why}`
        : [],
    );
    state.finish({
      right: items.length - misses.length,
      total: items.length,
      answers: given,
      missed,
    });
  }
  function answer(option?: Option): void {
    if (!item || !option) return;
    const given = { ...answers, [item.id]: option.id };
    if (items.every(({ id }) => own(given, id))) return finish(given);
    state.update({ answers: given, ...running(state.value) });
    card.current?.focus({ preventScroll: true });
    card.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }
  useEffect(() => {
    function onKey({ key, target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      const isHere = target instanceof Node && !!card.current?.closest('main')?.contains(target);
      if (repeat || ctrlKey || metaKey || altKey || !/^\d$/.test(key)) return;
      if (isHere || target === document.body) answer(item?.options[Number(key) - 1]);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  if (!item) return null;

  const groups = unique(item.options.map(({ group }) => group));
  return (
    <div className={classes('card', styles.round)}>
      <Clock seconds={seconds} timing={state.value} onChange={state.update} />
      <div
        ref={card}
        tabIndex={-1}
        role="group"
        aria-label={`Item ${place + 1} of ${items.length}`}
        className={layout.stack}
      >
        <div className={styles.prompt} aria-live="polite">
          <p className={layout.small}>
            {place + 1} of {items.length}
          </p>
          <Prompt {...item} />
          {item.ask && <strong>{item.ask}</strong>}
        </div>
        <div className={styles.groups}>
          {groups.map((group) => (
            <div
              key={group ?? ''}
              role="group"
              aria-label={group ?? 'Answers'}
              className={styles.options}
              data-grouped={!!group}
            >
              {group && <h3>{group}</h3>}
              {item.options.map(
                (option, index) =>
                  option.group === group && (
                    <button
                      key={index}
                      type="button"
                      aria-keyshortcuts={String(index + 1)}
                      onClick={() => answer(option)}
                    >
                      <kbd aria-hidden="true">{index + 1}</kbd>
                      <span>
                        {option.text} {option.note && <small>{option.note}</small>}
                      </span>
                    </button>
                  ),
              )}
            </div>
          ))}
        </div>
      </div>
      <p className={layout.row}>
        <Button
          look="text"
          idle={place < 1}
          onClick={() =>
            state.update({
              answers: Object.fromEntries(
                Object.entries(answers).filter(([id]) => id !== items[place - 1]?.id),
              ),
            })
          }
        >
          Take back the last answer
        </Button>
        <Button look="text" onClick={place < 1 ? state.abandon : () => finish(answers)}>
          End the round
        </Button>
      </p>
    </div>
  );
}

export function QuizResult({ items, answers }: { items: Item[]; answers: Record<string, string> }) {
  const misses = missesIn(items, answers);
  const hits = items.filter((item) => !misses.some((miss) => miss.item === item));
  const explained = (item: Item) => {
    const chosen = item.options.find(({ id }) => id === own(answers, item.id));
    return (
      <li key={item.id} className={styles.explained}>
        <Prompt {...item} />
        {item.ask && <p className="muted">{item.ask}</p>}
        {!chosen?.right && (
          <p>
            <Mark right={false}>
              {chosen ? `You chose: ${sentence(chosen.text)}` : 'Not answered.'}
            </Mark>{' '}
            {chosen?.why}
          </p>
        )}
        {item.options
          .filter(({ right }) => right)
          .map(({ id, text, note, why }) => (
            <p key={id}>
              <Mark right>{sentence(text)}</Mark> {note} {why}
            </p>
          ))}
        {item.run && (
          <p>
            <StageLink look="text" {...item.run}>
              See it run<span className="unseen">: {item.title}</span>
            </StageLink>
          </p>
        )}
      </li>
    );
  };
  return (
    <div className={classes('card', layout.stack)}>
      <h2>{misses.length > 0 ? 'What you missed' : 'No misses'}</h2>
      <ul aria-label="Misses">{misses.map(({ item }) => explained(item))}</ul>
      {hits.length > 0 && (
        <details open={misses.length === 0}>
          <summary>The {hits.length} that you got right</summary>
          <ul>{hits.map(explained)}</ul>
        </details>
      )}
    </div>
  );
}
