import keys from 'content:keys';
import { useMemo } from 'react';
import { href } from '../../../content/routes.ts';
import { today } from '../../../state/progress/days.ts';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { download } from '../../../ui/download.ts';
import { Figures } from '../../../ui/Figures.tsx';
import { FilePicker } from '../../../ui/FilePicker.tsx';
import { clipped, counted } from '../../../ui/format.ts';
import layout from '../../../ui/layout.module.css';
import { Notice } from '../../../ui/Notice.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { Table } from '../../../ui/Table.tsx';
import { TeachHead } from '../TeachHead.tsx';
import { csvOf } from './csv.ts';
import { anonymous, marksOf } from './marks.ts';
import { MostMissed } from './MostMissed.tsx';
import styles from './Results.module.css';
import { rollOf } from './roll.ts';
import { useClass } from './use-class.ts';

const MOST_NAMED = 20;

export default function ResultsPage() {
  const { results, skipped, hidden, isStored, add, hide, forget } = useClass();
  const named = useMemo(() => marksOf(rollOf(results), keys), [results]);
  const marks = hidden ? anonymous(named) : named;
  const { learners } = marks;
  const sum = (read: (learner: (typeof learners)[number]) => number) =>
    learners.reduce((total, each) => total + read(each), 0);
  const share = (part: number, whole: number) =>
    whole > 0 ? `${Math.round((100 * part) / whole)}%` : 'None';
  const merged = results.length - learners.length;

  return (
    <>
      <TeachHead title="Class results">
        Results are self-reported: a learner can look ahead, or edit the file. Use them to choose
        what to teach again, and never as grades. They stay in this tab, through a reload, and go
        when you close it.
      </TeachHead>
      <div className={layout.sided}>
        <div className={classes('card', layout.stack, layout.beside)}>
          <FilePicker roomy multiple accept=".json" onFiles={(files) => void add(files)}>
            Drop result files here, or choose them
          </FilePicker>
          <p role="status" aria-label="Files">
            {results.length + skipped.length > 0 &&
              `${counted(learners.length, 'learner')}. ${counted(merged, 'duplicate')} merged, ${counted(skipped.length, 'file')} skipped.`}
          </p>
          {!isStored && (
            <Notice>
              This browser cannot keep these results through a reload. Export them as CSV before you
              leave.
            </Notice>
          )}
          {merged > 0 && (
            <p className={layout.small}>
              One learner’s files are joined, even if they come from different plans. The first
              answers stand.
            </p>
          )}
          {skipped.slice(0, MOST_NAMED).map(({ name, problem }, index) => (
            <Notice key={index}>
              <span className={styles.name}>{hidden ? 'A file' : clipped(name, 100)}</span> was
              skipped. {problem}
            </Notice>
          ))}
          <Switch on={hidden} onChange={hide}>
            Hide names
          </Switch>
          <p className={layout.row}>
            <Button
              idle={learners.length === 0}
              onClick={() => download(`class-results-${today()}.csv`, 'text/csv', csvOf(marks))}
            >
              Export as CSV
            </Button>
            <Button look="quiet" idle={results.length + skipped.length === 0} onClick={forget}>
              Start a new class
            </Button>
          </p>
        </div>
        {learners.length === 0 ? (
          <ol className={classes('card', styles.how)}>
            <li>
              Give the class the link from <a href={href('teach')}>a plan</a>, or from{' '}
              <a href={href('ownPlan')}>your own</a>.
            </li>
            <li>
              They work through its steps. On the last page, each picks a name and saves a small
              file.
            </li>
            <li>Collect the files however you usually collect work, and drop them all here.</li>
          </ol>
        ) : (
          <div className={layout.stack}>
            <div className="card">
              <Figures
                label="The class"
                figures={[
                  {
                    value: `${sum(({ done, set }) => Number(set > 0 && done === set))} of ${learners.length}`,
                    name: 'finished every step',
                  },
                  {
                    value: share(
                      sum(({ done }) => done),
                      sum(({ set }) => set),
                    ),
                    name: 'of the steps done',
                  },
                  {
                    value: share(
                      sum((each) => each.predictions.right),
                      sum((each) => each.predictions.total),
                    ),
                    name: 'of first predictions right',
                  },
                  {
                    value: share(
                      sum(({ labels }) => labels.right),
                      sum(({ labels }) => labels.total),
                    ),
                    name: 'of first labels right',
                  },
                ]}
              />
            </div>
            <div className={layout.columns}>
              <MostMissed title="Most-missed predictions" asked={marks.predictions} />
              <MostMissed title="Most-mislabelled segments" asked={marks.segments} />
            </div>
            <div className="card">
              <Table
                aria-label="Learners"
                head={['Name', 'Steps done', 'Predictions right', 'Labels right']}
              >
                {learners.map(({ name, index, done, set, predictions, labels }) => (
                  <tr key={index}>
                    <th scope="row" className={styles.name}>
                      <bdi>{name}</bdi>
                    </th>
                    <td>
                      {done} of {set}
                    </td>
                    {[predictions, labels].map(({ right, total }, column) => (
                      <td key={column}>
                        {total > 0 ? (
                          `${right} of ${total}`
                        ) : (
                          <span className="muted">none given</span>
                        )}
                      </td>
                    ))}
                  </tr>
                ))}
              </Table>
            </div>
          </div>
        )}
      </div>
    </>
  );
}
