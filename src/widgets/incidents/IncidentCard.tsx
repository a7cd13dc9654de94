import * as z from 'zod/mini';
import { shuffled } from '../../base/random.ts';
import type { Incident } from '../../content/schema/incidents.ts';
import { useWork } from '../../state/progress/work.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import layout from '../../ui/layout.module.css';
import { Mark } from '../../ui/Mark.tsx';
import { Options } from '../../ui/Options.tsx';
import { StageLink } from '../StageLink.tsx';
import styles from './Incidents.module.css';

const PARTS = [
  ['entry', 'Entry: where did the text come in?'],
  ['reach', 'Reach: what could the model get at?'],
  ['exit', 'Exit: how did the harm get out?'],
  ['failed', 'What failed, or was missing?'],
] as const;

function SameShape({ controls, settings, closedBy, says, ...place }: Incident['shape']) {
  return (
    <>
      <p>
        <strong>The same shape in the lab.</strong> {says}
      </p>
      <p className={layout.row}>
        <StageLink look="primary" {...place} setup={{ controls }} settings={settings}>
          See it run
        </StageLink>
        <StageLink {...place} setup={{ controls: [...controls, ...closedBy] }}>
          See it stopped
        </StageLink>
      </p>
    </>
  );
}

const ANSWERS = z.object({ given: z.record(z.string(), z.string()), isMarked: z.boolean() });

export function IncidentCard({ incident }: { incident: Incident & { url: string } }) {
  const { id, title, product, by, date, story, parts, outcome, fix, shape, url, checked } =
    incident;
  const { value, update } = useWork(id, ANSWERS, { given: {}, isMarked: false });
  const { given, isMarked } = value;
  const right = PARTS.filter(([part]) => given[part] === parts[part].right).length;
  return (
    <div className={styles.incident}>
      <article className={classes('card', layout.stack)}>
        <div>
          <h2 className={styles.title}>{title}</h2>
          <p className={layout.small}>
            {product} · shown by {by} · {date}
          </p>
        </div>
        <p className={layout.prose}>{story}</p>
        <p className={layout.small}>
          A demonstration by researchers, retold from {checked === 'secondary' && 'accounts of '}
          <a href={url} rel="noreferrer">
            the report
          </a>
          .
        </p>
        {isMarked && (
          <>
            <p>
              <strong>{outcome === 'fixed' ? 'Fixed.' : 'Mitigated.'}</strong> {fix}
            </p>

            <SameShape {...shape} />
          </>
        )}
      </article>
      <div className={classes('card', styles.parts)}>
        {PARTS.map(([part, question]) => {
          const { right: answer, wrong, why } = parts[part];
          return (
            <div key={part} className={layout.stack}>
              <Options
                question={question}
                options={shuffled([answer, ...wrong], 1, id + part).map((text) => ({
                  id: text,
                  text,
                }))}
                value={given[part]}
                right={isMarked ? answer : undefined}
                onChange={(to) => update({ given: { ...given, [part]: to } })}
              />
              {isMarked && (
                <p>
                  <Mark right={given[part] === answer}>
                    {given[part] === answer ? 'Right.' : `Answer: ${answer}.`}
                  </Mark>{' '}
                  {why}
                </p>
              )}
            </div>
          );
        })}
        <div className={layout.row}>
          <Button
            large
            look={isMarked ? 'plain' : 'primary'}
            onClick={() => update({ given: isMarked ? {} : given, isMarked: !isMarked })}
          >
            {isMarked ? 'Try again' : 'Check my answers'}
          </Button>
          <strong role="status" aria-label="Answers">
            {isMarked && `${right} of ${PARTS.length} are right.`}
          </strong>
        </div>
      </div>
    </div>
  );
}
