import { lazy, useState, type ComponentType } from 'react';

/**
 * Like `lazy`, but once `preload` has finished the part is drawn at once. `lazy` would still show
 * its fallback, and React keeps a fallback up for 300 ms.
 */
export function preloadable<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  let loaded: ComponentType<Props> | undefined;
  async function preload() {
    const module = await load();
    loaded = module.default;
    return module;
  }
  const waiting = lazy(preload);
  function Part(props: Props) {
    const [Shown] = useState<ComponentType<Props>>(() => loaded ?? waiting);
    return <Shown {...props} />;
  }
  return Object.assign(Part, { preload });
}
