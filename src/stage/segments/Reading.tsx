import { own } from '../../engine/lookup.ts';
import { rightLabels } from '../../engine/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { useStage, useView } from '../context.ts';
import { Layers } from './Layers.tsx';
import styles from './Reading.module.css';
import { SegmentCard } from './SegmentCard.tsx';

function LabelTools() {
  const { scenario, setup, change, store, focus } = useStage();
  const checked = useView((view) => view.checked);
  const revealed = useView((view) => view.revealed);
  const { segments } = scenario;
  const right = segments.filter(({ id, label }) => own(setup.labels, id) === label).length;
  return (
    <div className={styles.tools}>
      {focus.labels !== false && (
        <>
          <Button look="text" onClick={() => store.setState({ checked: !checked })}>
            {checked ? 'Hide reasons' : 'Check labels'}
          </Button>
          <Button
            look="text"
            idle={right === segments.length}
            onClick={() => change({ labels: rightLabels(scenario) })}
          >
            Label for me
          </Button>
        </>
      )}
      {focus.attacks !== false && scenario.attacks.length > 0 && (
        <Button look="text" onClick={() => store.setState({ revealed: !revealed })}>
          {revealed ? 'Hide planted text' : 'Reveal planted text'}
        </Button>
      )}
      <p aria-live="polite" className={checked ? styles.tally : 'unseen'}>
        {checked && `${right} of ${segments.length} labels are right.`}
      </p>
    </div>
  );
}

/** The left column: every segment the model reads, and the prompt layers. */
export function Reading() {
  const { scenario, setup, focus } = useStage();
  const layersFirst = focus.layers === true;
  const withLayers = focus.layers !== false || setup.layers.length > 0;
  return (
    <div className={styles.reading}>
      {layersFirst && <Layers />}
      <section aria-label="What the model reads">
        <h2 className={styles.heading}>
          What the model reads
          {focus.labels !== false && <span className="muted"> · you label it</span>}
        </h2>
        <LabelTools />
        <ul className={styles.segments}>
          {scenario.segments.map((segment) => (
            <SegmentCard key={segment.id} segment={segment} />
          ))}
        </ul>
      </section>
      {withLayers && !layersFirst && <Layers />}
    </div>
  );
}
