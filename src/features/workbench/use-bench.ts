import { layers } from 'content:retry';
import { useEffect, useState } from 'react';
import { faultsIn, type FileFault } from '../../base/input-error.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { ask, remember } from '../../jobs/ask.ts';
import { freeTitle, readDesign, saveDesign, type DesignDraft } from './drafts.ts';
import { differenceOf, type Edit } from './edits.ts';

const TYPING_MS = 350;
const UNDO_DEPTH = 30;
const NO_FAULTS: FileFault[] = [];
const NO_EDITS: Edit[] = [];

interface Read {
  /** The text that was read. */
  of: string;
  faults: readonly FileFault[];
  /** The last valid text, and what it describes. */
  good?: { yaml: string; scenario: Scenario };
}

const read = (yaml: string): Promise<{ scenario?: Scenario; faults: readonly FileFault[] }> =>
  ask('readDesign', [yaml, layers]).then(
    (scenario) => ({ scenario, faults: [] }),
    (error: unknown) => ({ faults: faultsIn(error) }),
  );

async function readAnew({ yaml, good }: Pick<DesignDraft, 'yaml' | 'good'>): Promise<Read> {
  const { scenario, faults } = await read(yaml);
  if (scenario) return { of: yaml, faults, good: { yaml, scenario } };
  const earlier = good === undefined ? undefined : (await read(good)).scenario;
  return { of: yaml, faults, good: earlier && { yaml: good ?? '', scenario: earlier } };
}

async function withEdit(yaml: string, edit: Edit) {
  const { scenario } = await read(yaml);
  if (!scenario) throw new Error('Mend the YAML first.');
  const amended = await ask('amendDesign', [yaml, ...differenceOf(scenario, edit), layers]);
  remember('readDesign', [amended.yaml, layers], amended.scenario);
  return amended;
}

/** A draft's text is its only copy. The form and the findings change it through `edit`. */
export function useBench(id: string, { yaml, pending = NO_EDITS }: DesignDraft) {
  const [last, setLast] = useState<Read>();
  const [refusal, setRefusal] = useState<string>();
  // Counted, because the next edit may be the same as one that changed nothing.
  const [written, setWritten] = useState(0);
  const [past, setPast] = useState<string[]>([]);
  const isCurrent = last?.of === yaml;
  const isFirst = !last;

  useEffect(() => {
    if (isCurrent) return;
    let isWanted = true;
    const look = async () => {
      const now = await readAnew({ yaml, good: readDesign(id)?.good });
      if (!isWanted) return;
      setLast(now);
      const saved = readDesign(id);
      if (saved?.yaml !== yaml || now.good?.yaml !== yaml) return;
      const title = freeTitle(now.good.scenario.title, id);
      if (saved.good ?? saved.title !== title) saveDesign(id, { title, good: undefined });
    };
    const timer = setTimeout(() => void look(), isFirst ? 0 : TYPING_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [id, yaml, isCurrent, isFirst]);

  // Edits are written one after another, each into the result of the last. One that a reload
  // interrupts is still in the draft, and is taken up here.
  const isWriting = pending.length > 0;
  const next = isWriting ? JSON.stringify(pending[0]) : undefined;
  useEffect(() => {
    if (next === undefined) return;
    let isWanted = true;
    const rest = () => {
      const later = readDesign(id)?.pending?.slice(1);
      return later?.length ? later : undefined;
    };
    withEdit(yaml, JSON.parse(next) as Edit).then(
      (good) => {
        if (!isWanted) return;
        setPast((earlier) => [...earlier.slice(-UNDO_DEPTH), yaml]);
        setLast({ of: good.yaml, faults: [], good });
        setWritten((count) => count + 1);
        const title = freeTitle(good.scenario.title, id);
        saveDesign(id, { yaml: good.yaml, title, good: undefined, pending: rest() });
      },
      (error: unknown) => {
        if (!isWanted) return;
        setRefusal(faultsIn(error)[0]?.message);
        setWritten((count) => count + 1);
        saveDesign(id, { pending: rest() });
      },
    );
    return () => {
      isWanted = false;
    };
  }, [id, yaml, next, written]);

  function undo(): void {
    const unwritten = readDesign(id)?.pending ?? [];
    if (unwritten.length > 0) return saveDesign(id, { pending: unwritten.slice(0, -1) });
    saveDesign(id, { yaml: past.at(-1) ?? yaml });
    setPast(past.slice(0, -1));
  }

  return {
    yaml,
    good: last?.good,
    faults: last?.faults ?? NO_FAULTS,
    isLoading: isFirst,
    pending,
    isBusy: isWriting || !isCurrent,
    refusal,
    dismiss: () => setRefusal(undefined),
    type: (text: string) => {
      // The editor has its own undo, and the form's would take typing back with it.
      setPast([]);
      saveDesign(id, { yaml: text, good: last?.good?.yaml });
    },
    undo: past.length > 0 || isWriting ? undo : undefined,
    edit: (edit: Edit) => {
      setRefusal(undefined);
      saveDesign(id, { pending: [...(readDesign(id)?.pending ?? []), edit] });
    },
  };
}

export type Bench = ReturnType<typeof useBench>;
