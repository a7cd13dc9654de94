import type { ComponentProps } from 'react';
import { href } from '../../content/routes.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';

export function toggleFullScreen(): void {
  // A phone may have no full screen, and a browser may refuse it. The slides fill the window anyway.
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => undefined);
}

export function PresentLink({
  deck,
  children,
  ...rest
}: { deck: string } & ComponentProps<typeof ButtonLink>) {
  return (
    <ButtonLink
      look="primary"
      href={href('present', deck)}
      onClick={() => !document.fullscreenElement && toggleFullScreen()}
      {...rest}
    >
      <Icon name="play" /> Present{children}
    </ButtonLink>
  );
}
