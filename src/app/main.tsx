import '../ui/tokens.css';
import '../ui/base.css';
import { createRoot } from 'react-dom/client';
import { stageRunner } from '../stage/runner.ts';
import { App } from './App.tsx';

/** A start slower than this means a thin connection, where fonts must not hold up the engine. */
const QUICK_START_MS = 500;

const engineReady = stageRunner.ask((engine) => engine.ping());
const loadFonts = () => import('../ui/fonts.ts');
void Promise.allSettled(performance.now() < QUICK_START_MS ? [] : [engineReady]).then(loadFonts);
// The stage reports a failed engine itself.
engineReady.catch(() => undefined);

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
