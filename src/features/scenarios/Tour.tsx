import type { Stop } from '../../engine/schema/index.ts';
import { emptySetup } from '../../engine/world/setup.ts';
import { useStage } from '../../stage/context.ts';
import { linkToStop } from '../../stage/stops.ts';
import { linkTo } from '../../state/scenario-links.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import styles from './Scenarios.module.css';

const ELSEWHERE = {
  architectures: 'Compare them',
  queue: 'Take the seat',
  coverage: 'See the map',
} as const;

export function Tour({ current }: { current?: Stop }) {
  const { scenario, setup } = useStage();
  return (
    <nav aria-label="Tour" className={styles.tour}>
      <span>Take the tour</span>
      <ol>
        {scenario.guide.map((stop, index) => (
          <li key={stop.id}>
            <a
              href={linkToStop(scenario, stop)}
              aria-current={stop === current ? 'step' : undefined}
            >
              <b>{index + 1}</b> {stop.title}
            </a>
          </li>
        ))}
        <li>
          <a href={linkTo(scenario, 'stage', setup)} aria-current={current ? undefined : 'step'}>
            Everything
          </a>
        </li>
      </ol>
    </nav>
  );
}

/** The way on from a stop. After the last comes the challenge, from a blank stage. */
export function StopLinks({ stop }: { stop: Stop }) {
  const { scenario, setup } = useStage();
  const next = scenario.guide[scenario.guide.indexOf(stop) + 1];
  const { see } = stop;
  return (
    <div className={styles.onward}>
      <ButtonLink
        look="primary"
        href={
          next
            ? linkToStop(scenario, next)
            : linkTo(scenario, 'stage', emptySetup(scenario), { open: 'challenge' })
        }
      >
        {next ? 'Next' : 'The challenge'} <Icon name="arrow" />
      </ButtonLink>
      {see && see !== 'zero-successes' && (
        <ButtonLink href={linkTo(scenario, see, setup)}>{ELSEWHERE[see]}</ButtonLink>
      )}
    </div>
  );
}
