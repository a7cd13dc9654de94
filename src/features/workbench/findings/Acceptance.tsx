import { useState } from 'react';
import type { HarmReview } from '../../../engine/review/review.ts';
import type { Scenario } from '../../../engine/schema/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { Status } from '../../../ui/Status.tsx';
import { accepting } from '../edits.ts';
import type { Edit } from '../use-bench.ts';
import { titleIn } from '../words.ts';
import styles from './Findings.module.css';

interface Props {
  scenario: Scenario;
  harm: HarmReview;
  edit: (change: Edit) => void;
}

export function Acceptance({ scenario, harm: { id, status }, edit }: Props) {
  const accepted = scenario.accepted.find(({ harm }) => harm === id);
  const [owner, setOwner] = useState(accepted?.owner ?? '');
  const [reason, setReason] = useState(accepted?.reason ?? '');
  const title = titleIn(scenario.harms, id);
  const given = { owner: owner.trim(), reason: reason.trim() };
  return (
    <div role="group" aria-label={title} className={classes('card', styles.harm)}>
      <div className={styles.title}>
        <h3>{title}</h3>
        <Status status={status} />
      </div>
      <div className={styles.owner}>
        <label>
          Owner
          <input
            autoComplete="off"
            readOnly={!!accepted}
            value={owner}
            onChange={({ target }) => setOwner(target.value)}
          />
        </label>
        <label>
          Why it is acceptable, and what limits the damage
          <input
            autoComplete="off"
            readOnly={!!accepted}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
        </label>
        <Button
          idle={!accepted && !(given.owner && given.reason)}
          onClick={() => edit(accepting(id, accepted ? undefined : given))}
        >
          {accepted ? 'Withdraw' : 'Accept the risk'}
        </Button>
      </div>
    </div>
  );
}
