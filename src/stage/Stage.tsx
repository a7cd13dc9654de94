import { useMemo, useState } from 'react';
import type { Focus } from '../content/types.ts';
import type { Scenario } from '../engine/schema/index.ts';
import type { Setup } from '../engine/setup.ts';
import type { LinkedSetup } from '../state/use-linked-setup.ts';
import { Button } from '../ui/Button.tsx';
import { Guard } from '../ui/Guard.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Board } from './board/Board.tsx';
import { StageContext, type StageValue } from './context.ts';
import { scriptedGroups, typedGroups } from './lanes.ts';
import { LinkProblems } from './LinkProblems.tsx';
import { SidePanel } from './panels/SidePanel.tsx';
import { Results } from './results/Results.tsx';
import { stageRunner } from './runner.ts';
import { Reading } from './segments/Reading.tsx';
import styles from './Stage.module.css';
import { useAnswer } from './use-answer.ts';
import { usePlayback } from './use-playback.ts';
import { createViewStore } from './view-store.ts';

const RUN_SECONDS = 5;
const EVERYTHING: Focus = {};

const askForRun = ([scenario, setup]: readonly [Scenario, Setup]) =>
  stageRunner.ask(
    async (engine) => ({ ...(await engine.run(scenario, setup)), setup }),
    RUN_SECONDS,
  );

interface Props {
  scenario: Scenario;
  link: LinkedSetup;
  focus?: Focus;
}

export function Stage({ scenario, link, focus = EVERYTHING }: Props) {
  const { setup } = link;
  const [store] = useState(() => createViewStore(focus));
  const question = useMemo(() => [scenario, setup] as const, [scenario, setup]);
  const { latest, error, pending } = useAnswer(question, askForRun);
  const run = latest?.value;

  const scripted = useMemo(
    () => scriptedGroups(scenario, focus.attacks ?? true),
    [scenario, focus.attacks],
  );
  const groups = [...scripted, ...typedGroups(scenario, setup.calls)];
  const lanes = groups.flatMap((group) => group.lanes);
  const played = usePlayback(store, lanes.length, focus.paused ?? false);
  const results = new Map(
    lanes.slice(0, played).flatMap(({ key }) => (run?.calls[key] ? [[key, run.calls[key]]] : [])),
  );
  const walls = scenario.controls.filter(
    ({ id }) => !focus.controls || focus.controls.includes(id) || setup.controls.includes(id),
  );
  const stage: StageValue = {
    ...link,
    ...{ scenario, focus, walls, groups, lanes, run, pending, results, store },
  };

  const wayOut =
    setup.calls.length > 0 ? (
      <Button onClick={() => link.change({ calls: setup.calls.slice(0, -1) })}>
        Remove the last call
      </Button>
    ) : (
      <Button onClick={() => location.reload()}>Reload</Button>
    );

  return (
    <StageContext value={stage}>
      <LinkProblems {...link} />
      {error && <Notice action={wayOut}>{error}</Notice>}
      <div className={styles.stage}>
        <div className={styles.reading}>
          <Guard name="The text the model reads" retryOn={[setup]}>
            <Reading />
          </Guard>
        </div>
        <div className={styles.main}>
          <Guard name="The board" retryOn={[setup]}>
            <Board />
          </Guard>
          <Results />
        </div>
        <SidePanel className={styles.panel} />
      </div>
    </StageContext>
  );
}
