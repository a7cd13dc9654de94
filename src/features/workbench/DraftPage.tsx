import { lazy } from 'react';
import { href } from '../../content/routes.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { useRevision } from '../../state/stored.ts';
import { Awaiting } from '../../ui/Awaiting.tsx';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { clipped } from '../../ui/format.ts';
import { Guard } from '../../ui/Guard.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { NotFound } from '../../ui/NotFound.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { PageHead } from '../../ui/PageHead.tsx';
import { SectionHead } from '../../widgets/SectionHead.tsx';
import { readDesign, type DesignDraft } from './drafts.ts';
import { FindingsView } from './findings/FindingsView.tsx';
import { FormView } from './form/FormView.tsx';
import { TakeAway } from './report/TakeAway.tsx';
import { useBench, type Bench } from './use-bench.ts';
import { useFindings } from './use-findings.ts';
import styles from './Workbench.module.css';

const YamlView = lazy(() => import('./YamlView.tsx'));

const VIEWS = [
  [
    '',
    '1. Describe',
    'Say who can write what the model reads, what each tool does, and which tasks need it. The lab writes the harms and controls.',
  ],
  [
    'findings',
    '2. Findings',
    'The attacker stands for a model that obeys any text it reads. Switch controls on until what is left is worth accepting.',
  ],
  [
    'report',
    '3. Take away',
    'A report for the design review, a file for your CI, and links for your colleagues.',
  ],
  [
    'yaml',
    'YAML and stage',
    'The form writes this file, and the stage runs it. Change either one: the form rewrites only what its own answer changes.',
  ],
] as const;

type Page = (typeof VIEWS)[number][0];

function Body({ view, bench, scenario }: { view: Page; bench: Bench; scenario?: Scenario }) {
  const findings = useFindings(scenario, view === 'findings' || view === 'report');
  if (view === 'yaml' || !scenario) return <YamlView {...{ bench, findings }} />;
  const View = { '': FormView, findings: FindingsView, report: TakeAway }[view];
  return <View {...{ bench, scenario, findings }} />;
}

function Loaded({ id, draft, place }: { id: string; draft: DesignDraft; place: number }) {
  const bench = useBench(id, draft);
  const { good, faults, refusal } = bench;
  const [view, , lead] = VIEWS[place] ?? VIEWS[0];
  const linkTo = (to: Page) => href('design', id, to);
  const next = view === '' || view === 'yaml' ? VIEWS[1] : view === 'findings' && VIEWS[2];
  const onward = next && (
    <ButtonLink large look="primary" href={linkTo(next[0])}>
      {next[0] === 'findings' ? 'See the findings' : 'Get the report'} <Icon name="arrow" />
    </ButtonLink>
  );
  return (
    <div className={styles.bench}>
      <SectionHead
        key={view}
        label="This draft"
        pages={[
          [href('workbench'), 'All drafts'],
          ...VIEWS.map(([to, name]) => [linkTo(to), name] as const),
        ]}
        title={clipped(draft.title, 80)}
        aside={view !== '' && onward}
      >
        {lead}
      </SectionHead>
      {faults.length > 0 && good && view !== 'yaml' && (
        <Notice action={<ButtonLink href={linkTo('yaml')}>Mend it</ButtonLink>}>
          The YAML has a mistake, so this shows its last valid version and cannot be changed.
        </Notice>
      )}
      {refusal && (
        <div className={styles.refusal}>
          <Notice action={<Button onClick={bench.dismiss}>Close</Button>}>
            That change was not made. {refusal}
          </Notice>
        </div>
      )}
      {bench.isLoading ? (
        <Awaiting>Reading the draft…</Awaiting>
      ) : (
        <Guard name="This view" retryOn={[view, good]}>
          <Body {...{ view, bench }} scenario={good?.scenario} />
        </Guard>
      )}
      {good && view === '' && (
        <p className={styles.foot}>
          <Button large repeats idle={!bench.undo} onClick={bench.undo}>
            <Icon name="undo" /> Undo
          </Button>
          {onward}
        </p>
      )}
    </div>
  );
}

export default function DraftPage({ params }: { params: { id: string; view?: string } }) {
  useRevision();
  const id = params.id.toLowerCase();
  const draft = readDesign(id);
  const place = VIEWS.findIndex(([view]) => view === (params.view?.toLowerCase() ?? ''));
  if (place < 0) return <NotFound kind="page" />;
  if (draft) return <Loaded key={id} {...{ id, draft, place }} />;
  return (
    <PageHead title="No such draft here">
      <p>
        A draft stays in the browser that made it. To pass one on, use the file or the links under
        “Take away”. <a href={href('workbench')}>Go to the workbench.</a>
      </p>
    </PageHead>
  );
}
