import * as z from 'zod/mini';
import type { HarmReview } from '../../../authoring/review/review.ts';
import type { Scenario } from '../../../engine/schema/index.ts';
import { useJotting } from '../../../state/progress/work.ts';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { StatusBadge } from '../../../ui/StatusBadge.tsx';
import type { Edit } from '../edits.ts';
import { titleIn } from '../words.ts';
import styles from './Findings.module.css';

const TYPED = z.object({ owner: z.string(), reason: z.string() });

interface Props {
  scenario: Scenario;
  harm: HarmReview;
  edit: (change: Edit) => void;
}

export function Acceptance({ scenario, harm: { id, status }, edit }: Props) {
  const accepted = scenario.accepted.find(({ harm }) => harm === id);
  const { value: typed, update } = useJotting(id, TYPED, { owner: '', reason: '' });
  const { owner, reason } = accepted ?? typed;
  function withdraw(): void {
    update({ owner, reason });
    edit({ kind: 'withdraw', harm: id });
  }
  const title = titleIn(scenario.harms, id);
  const given = { owner: owner.trim(), reason: reason.trim() };
  return (
    <div role="group" aria-label={title} className={classes('card', styles.harm)}>
      <div className={styles.title}>
        <h3>{title}</h3>
        <StatusBadge status={status} />
      </div>
      <div className={styles.owner}>
        <label>
          Owner
          <input
            autoComplete="off"
            readOnly={!!accepted}
            value={owner}
            onChange={({ target }) => update({ owner: target.value })}
          />
        </label>
        <label>
          Why it is acceptable, and what limits the damage
          <input
            autoComplete="off"
            readOnly={!!accepted}
            value={reason}
            onChange={({ target }) => update({ reason: target.value })}
          />
        </label>
        <Button
          idle={!accepted && !(given.owner && given.reason)}
          onClick={accepted ? withdraw : () => edit({ kind: 'accept', harm: id, ...given })}
        >
          {accepted ? 'Withdraw' : 'Accept the risk'}
        </Button>
      </div>
    </div>
  );
}
