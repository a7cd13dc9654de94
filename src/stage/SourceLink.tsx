import { byId } from '../base/ids.ts';
import { Button } from '../ui/Button.tsx';
import { useStage } from './context.ts';

/** Leads from a call back to the segment whose words caused it. */
export function SourceLink({ segment }: { segment: string }) {
  const { scenario, store } = useStage();
  return (
    <Button
      look="text"
      onClick={() => store.setState({ panel: undefined, revealed: true, spotlight: { segment } })}
    >
      {byId(scenario.segments, segment).title}
    </Button>
  );
}
