import { useEffect, useRef, useState } from 'react';
import type { Fault } from '../../editor/props.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { readDraft, saveDraft, type Draft } from './drafts.ts';
import { amend, faultsIn, read } from './file-jobs.ts';

const TYPING_MS = 350;
const UNDO_DEPTH = 30;
const NO_FAULTS: Fault[] = [];

interface Read {
  /** The text that was read. */
  of: string;
  faults: Fault[];
  /** The last valid text, and what it describes. */
  good?: { yaml: string; scenario: Scenario };
}

/** The parts of a file that an edit touches, as they are and as they should be. */
export type Edit = (scenario: Scenario) => [before: object, after: object];

async function readAnew({ yaml, good }: Pick<Draft, 'yaml' | 'good'>): Promise<Read> {
  const { scenario, faults } = await read(yaml);
  if (scenario) return { of: yaml, faults, good: { yaml, scenario } };
  const earlier = good === undefined ? undefined : (await read(good)).scenario;
  return { of: yaml, faults, good: earlier && { yaml: good ?? '', scenario: earlier } };
}

/** A draft's text is its only copy. The form and the findings change it through `edit`. */
export function useBench(id: string, { yaml }: Draft) {
  const [last, setLast] = useState<Read>();
  const [refusal, setRefusal] = useState<string>();
  const [queued, setQueued] = useState(0);
  const [past, setPast] = useState<string[]>([]);
  const queue = useRef(Promise.resolve());
  const isCurrent = last?.of === yaml;
  const isFirst = !last;

  useEffect(() => {
    if (isCurrent) return;
    let isWanted = true;
    const look = async () => {
      const now = await readAnew({ yaml, good: readDraft(id)?.good });
      if (!isWanted) return;
      setLast(now);
      const [title, saved] = [now.good?.scenario.title, readDraft(id)];
      if (saved?.yaml === yaml && now.good?.yaml === yaml && (saved.good ?? saved.title !== title))
        saveDraft(id, { title, good: undefined });
    };
    const timer = setTimeout(() => void look(), isFirst ? 0 : TYPING_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [id, yaml, isCurrent, isFirst]);

  // A form's edit is saved only once the worker has written it into the text.
  const isWriting = queued > 0;
  useEffect(() => {
    if (!isWriting) return;
    const hold = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', hold);
    return () => removeEventListener('beforeunload', hold);
  }, [isWriting]);

  async function apply(change: Edit): Promise<void> {
    const text = readDraft(id)?.yaml ?? '';
    const { scenario } = await read(text);
    if (!scenario) throw new Error('Mend the YAML first.');
    const good = await amend(text, ...change(scenario));
    if (readDraft(id)?.yaml !== text) throw new Error('The YAML changed in the meantime.');
    setPast((earlier) => [...earlier.slice(-UNDO_DEPTH), text]);
    setLast({ of: good.yaml, faults: [], good });
    saveDraft(id, { yaml: good.yaml, title: good.scenario.title, good: undefined });
  }

  return {
    yaml,
    good: last?.good,
    faults: last?.faults ?? NO_FAULTS,
    isLoading: isFirst,
    isWriting,
    isBusy: isWriting || !isCurrent,
    refusal,
    dismiss: () => setRefusal(undefined),
    type: (text: string) => {
      // The editor has its own undo, and the form's would take typing back with it.
      setPast([]);
      saveDraft(id, { yaml: text, good: last?.good?.yaml });
    },
    undo:
      past.length > 0 && !isWriting
        ? () => {
            saveDraft(id, { yaml: past.at(-1) ?? yaml });
            setPast(past.slice(0, -1));
          }
        : undefined,
    /** Edits are made one after another, each to the result of the last. */
    edit: (change: Edit) => {
      setRefusal(undefined);
      setQueued((count) => count + 1);
      queue.current = queue.current
        .then(() => apply(change))
        .catch((error: unknown) => setRefusal(faultsIn(error)[0]?.message))
        .finally(() => setQueued((count) => count - 1));
    },
  };
}

export type Bench = ReturnType<typeof useBench>;
