import { useMemo, useRef } from 'react';
import schema from '../../../lessons/scenario.schema.json';
import type { Focus } from '../../content/types.ts';
import { CodeEditor } from '../../editor/CodeEditor.tsx';
import type { Attack, Scenario } from '../../engine/schema/index.ts';
import { labelledSetup } from '../../engine/world/setup.ts';
import { OWN } from '../../jobs/open-scenario.ts';
import { useJob } from '../../jobs/use-job.ts';
import { Searching } from '../../stage/Searching.tsx';
import { Stage } from '../../stage/Stage.tsx';
import { useLinkedSetup } from '../../state/use-linked-setup.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/Icon.tsx';
import layout from '../../ui/layout.module.css';
import { useMedia } from '../../ui/use-media.ts';
import type { Bench } from './use-bench.ts';
import type { Findings } from './use-findings.ts';
import styles from './YamlView.module.css';

const BOARD_ONLY: Focus = { projected: true };

function LiveStage({ of, scripted }: { of: Scenario; scripted: Attack[] }) {
  const scenario = useMemo(() => ({ ...of, id: OWN + of.id, attacks: scripted }), [of, scripted]);
  const start = useMemo(() => labelledSetup(scenario, scenario.recommended), [scenario]);
  const link = useLinkedSetup(scenario, start);
  // A run or a panel from before an edit may name parts that are gone.
  const key = useMemo(() => JSON.stringify(scenario), [scenario]);
  return <Stage key={key} {...{ scenario, link }} focus={BOARD_ONLY} />;
}

export default function YamlView({
  bench,
  findings: { review },
}: {
  bench: Bench;
  findings: Findings;
}) {
  const { yaml, faults, good } = bench;
  const paths = useJob('stagePaths', review.given);
  const isTouch = useMedia('(pointer: coarse)');
  const status = useRef<HTMLDivElement>(null);
  return (
    <div className={styles.split}>
      <section aria-label="Editor" className={classes('card', styles.editor)}>
        <CodeEditor
          label="Scenario file"
          plain={isTouch}
          code={yaml}
          {...{ schema, faults }}
          onChange={bench.type}
          onLeave={() => status.current?.focus()}
        />
        <div
          ref={status}
          tabIndex={-1}
          role="status"
          aria-label="The file"
          className={styles.status}
        >
          {faults.length === 0 ? (
            <p className="muted">
              <Icon name="check" /> Valid.
              {!isTouch && ' Ctrl + Space suggests fields. Esc leaves the editor.'}
            </p>
          ) : (
            <>
              {faults.map(({ line, message }, index) => (
                <p key={index} className={styles.fault}>
                  {line && <strong>Line {line}: </strong>}
                  {message}
                </p>
              ))}
              {good && (
                <p>
                  The stage shows the last valid version.{' '}
                  <Button look="text" onClick={() => bench.type(good.yaml)}>
                    Go back to it
                  </Button>
                </p>
              )}
            </>
          )}
        </div>
      </section>
      <div className={layout.stack}>
        {!good && <p className="card">The form and the stage open once the file is valid.</p>}
        {paths.value && paths.given && (
          <>
            <div className={styles.stage}>
              <LiveStage of={paths.given[0]} scripted={paths.value} />
            </div>
            <p className={layout.small}>
              Simulated. The planted calls are the file’s own paths, and those that the attacker
              found with your controls, with any one of them off, and with none. These switches are
              for trying things, and are not saved in the file.
            </p>
          </>
        )}
        <Searching job={review.value && !review.pending ? paths : review} />
      </div>
    </div>
  );
}
