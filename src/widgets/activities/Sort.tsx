import * as z from 'zod/mini';
import { byId } from '../../base/ids.ts';
import { own } from '../../base/own.ts';
import type { ActivityOf } from '../../content/schema/activity.ts';
import { useWork } from '../../state/progress/work.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import layout from '../../ui/layout.module.css';
import { Mark } from '../../ui/Mark.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import styles from './Sort.module.css';

const SORTING = z.object({ given: z.record(z.string(), z.string()), checked: z.boolean() });

/** With more groups than this, they are a list to pick from rather than buttons. */
const MOST_BUTTONS = 4;

interface ChoiceProps extends Pick<ActivityOf<'sort'>, 'groups'> {
  title: string;
  value?: string;
  onChange: (group: string) => void;
}

function GroupChoice({ groups, title, value, onChange }: ChoiceProps) {
  if (groups.length > MOST_BUTTONS) {
    return (
      <select
        aria-label={title}
        value={value ?? ''}
        onChange={(event) => onChange(event.target.value)}
      >
        <option value="" disabled>
          Choose…
        </option>
        {groups.map((group) => (
          <option key={group.id} value={group.id}>
            {group.title}
          </option>
        ))}
      </select>
    );
  }
  return <Segmented fill label={title} options={groups} {...{ value, onChange }} />;
}

interface Props extends ActivityOf<'sort'> {
  /** The learner's first try, if they have made one. */
  first?: Record<string, string>;
  onCheck: (sorted: Record<string, string>) => void;
}

export function Sort({ groups, items, first, onCheck }: Props) {
  const { value, update } = useWork('sort', SORTING, { given: first ?? {}, checked: !!first });
  const { given, checked } = value;
  const right = items.filter(({ id, group }) => own(given, id) === group).length;
  const left = items.filter(({ id }) => !own(given, id)).length;

  function toggle(): void {
    update({ given: checked ? {} : given, checked: !checked });
    if (!checked && left < items.length) onCheck(given);
  }

  return (
    <div className={layout.stack}>
      <ul className={styles.items}>
        {items.map(({ id, title, text, group, why, see }) => (
          <li key={id} className={classes('card', styles.item)}>
            <div>
              <h2>{title}</h2>
              {text && <p className={layout.prose}>{text}</p>}
            </div>
            <GroupChoice
              {...{ groups, title }}
              value={own(given, id)}
              onChange={(to) => update({ given: { ...given, [id]: to } })}
            />
            <p className={styles.why}>
              {checked && (
                <>
                  <Mark right={own(given, id) === group}>
                    {own(given, id) === group ? 'Right.' : `Answer: ${byId(groups, group).title}.`}
                  </Mark>{' '}
                  {why}{' '}
                  {see && (
                    <a href={see}>
                      See it run<span className="unseen">: {title}</span>
                    </a>
                  )}
                </>
              )}
            </p>
          </li>
        ))}
      </ul>
      <div className={layout.row}>
        <Button look={checked ? 'plain' : 'primary'} large onClick={toggle}>
          {checked ? 'Try again' : 'Check my answers'}
        </Button>
        <p role="status" aria-label="Answers">
          {checked ? (
            <strong>
              {right} of {items.length} are right.
            </strong>
          ) : (
            left > 0 && <span className="muted">{left} to go.</span>
          )}
        </p>
      </div>
    </div>
  );
}
