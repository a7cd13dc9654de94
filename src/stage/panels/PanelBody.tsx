import type { Panel } from '../view-store.ts';
import { CallPanel } from './CallPanel.tsx';
import { ComposePanel } from './ComposePanel.tsx';
import { ControlPanel } from './ControlPanel.tsx';

export default function PanelBody({ panel }: { panel: Panel }) {
  switch (panel.kind) {
    case 'call':
      return <CallPanel callKey={panel.key} />;
    case 'control':
      return <ControlPanel id={panel.id} />;
    case 'compose':
      return <ComposePanel />;
  }
}
