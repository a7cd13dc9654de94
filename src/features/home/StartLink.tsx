import { useEffect, useState } from 'react';
import { href } from '../../content/routes.ts';
import { engineSettled } from '../../jobs/use-engine-settled.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';

const FIRST = { href: href('step', 'first-attack'), text: 'Start the first lesson' };

export function StartLink() {
  const [{ href, text }, setLink] = useState(FIRST);
  // Saved progress is read once the first scene has all that it needs.
  useEffect(() => {
    engineSettled
      .then(() => import('../../widgets/lesson/resume.ts'))
      .then(({ resumeLink }) => setLink(resumeLink() ?? FIRST))
      .catch(() => setLink(FIRST));
  }, []);
  return (
    <ButtonLink look="primary" large href={href}>
      {text} <Icon name="arrow" />
    </ButtonLink>
  );
}
