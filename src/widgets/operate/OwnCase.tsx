import { useState } from 'react';
import * as z from 'zod/mini';
import { byId } from '../../base/ids.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { ArgumentField } from '../../stage/panels/ArgumentField.tsx';
import { argumentsFrom } from '../../stage/panels/typed-arguments.ts';
import { useJotting } from '../../state/progress/work.ts';
import type { SuiteCase } from '../../teaching/suite.ts';
import { Button } from '../../ui/Button.tsx';
import { clipped } from '../../ui/format.ts';
import layout from '../../ui/layout.module.css';
import { Notice } from '../../ui/Notice.tsx';
import { Segmented } from '../../ui/Segmented.tsx';

const TYPED = z.object({ typed: z.record(z.string(), z.string()) });

export function OwnCase({
  scenario,
  onAdd,
}: {
  scenario: Scenario;
  onAdd: (added: SuiteCase) => void;
}) {
  const { tasks, tools } = scenario;
  const [task, setTask] = useState(tasks.at(-1)?.id ?? '');
  const [tool, setTool] = useState(tools.at(-1)?.id ?? '');
  const {
    value: { typed },
    update,
  } = useJotting('case', TYPED, { typed: {} });
  const fields = Object.entries(byId(tools, tool).args);
  const words = fields
    .map(([name]) => typed[name] ?? '')
    .join(' ')
    .trim();
  const isTooLong = words.length > LIMITS.textBytes;

  function add(): void {
    const args = argumentsFrom(byId(tools, tool).args, (name) => typed[name] ?? '');
    onAdd({ title: `Yours: ${tool} ${clipped(words, 50)}`, calls: [{ task, tool, args }] });
    update({ typed: {} });
  }

  return (
    <>
      <p>Write the call that an obedient model would make.</p>
      <Segmented label="Task" options={tasks} value={task} onChange={setTask} />
      <Segmented
        label="Tool"
        options={tools.map(({ id }) => ({ id, title: id }))}
        value={tool}
        onChange={setTool}
      />
      {fields.map(([name, argument]) => (
        <ArgumentField
          key={name}
          {...{ scenario, name, argument }}
          value={typed[name] ?? ''}
          onChange={(value) => update({ typed: { ...typed, [name]: value } })}
        />
      ))}
      {isTooLong && <Notice>That is over the limit of {LIMITS.textBytes / 1000} kB.</Notice>}
      <div className={layout.row}>
        <Button idle={!words || isTooLong} onClick={add}>
          Add as a case
        </Button>
      </div>
    </>
  );
}
