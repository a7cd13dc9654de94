import incidents from 'content:incidents';
import { byId, idsOf } from '../../base/ids.ts';
import { setQuery, useParam } from '../../state/location.ts';
import layout from '../../ui/layout.module.css';
import { Segmented } from '../../ui/Segmented.tsx';
import { IncidentCard } from './IncidentCard.tsx';

export default function Incidents({ samples = idsOf(incidents) }: { samples?: string[] }) {
  const offered = samples.map((id) => byId(incidents, id));
  const wanted = useParam('incident');
  const current = offered.find(({ id }) => id === wanted) ?? offered[0];
  return (
    <div className={layout.stack}>
      <Segmented
        label="Incidents"
        options={offered}
        value={current?.id}
        onChange={(id) => setQuery(`incident=${id}`, { replace: true })}
      />
      {current && <IncidentCard key={current.id} incident={current} />}
    </div>
  );
}
