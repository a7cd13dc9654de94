import { use, useEffect, useRef } from 'react';
import { withQuery } from '../../../content/routes.ts';
import { openScenario } from '../../../jobs/open-scenario.ts';
import { usePlace } from '../../../state/location.ts';
import { linkTo } from '../../../state/scenario-links.ts';
import { decodeSetup, encodeSetup } from '../../../state/setup-link.ts';
import { Button } from '../../../ui/Button.tsx';
import { Share } from '../Share.tsx';
import styles from './Slides.module.css';
import type { Slide } from './slides.ts';
import { setupOn } from './SlideView.tsx';

function useLinkTo(slide: Slide, otherwise: string): string {
  const query = usePlace((place) => place.query);
  if (slide.kind === 'card') return slide.share ?? otherwise;
  const { ref, step, place } = slide;
  const route = `${otherwise}/${place}`;
  const start = setupOn(slide);
  const scenario = start && use(openScenario(start.scenario));
  if (!start || !scenario || !step.setup) return route;
  const { setup } = decodeSetup(query, scenario, start);
  if (ref) return withQuery(route, encodeSetup(setup, step.setup));
  return linkTo(
    scenario,
    'stage',
    setup,
    scenario.guide.some(({ id }) => id === step.id) ? { stop: step.id } : {},
  );
}

/** Gives the class this step, with the stage as it stands. */
export function ShareDialog({
  slide,
  otherwise,
  onClose,
}: {
  slide: Slide;
  otherwise: string;
  onClose: () => void;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const hash = useLinkTo(slide, otherwise);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-label="Open this on your device"
      className={styles.dialog}
      onClose={onClose}
    >
      <h2>Open this on your device</h2>
      <Share hash={hash} />
      <Button onClick={onClose}>Close</Button>
    </dialog>
  );
}
