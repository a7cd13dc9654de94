import searchables from 'content:search';
import { useEffect, useMemo, useRef, useState } from 'react';
import { unique } from '../../../base/unique.ts';
import { setQuery, usePlace } from '../../../state/location.ts';
import { Button } from '../../../ui/Button.tsx';
import { counted } from '../../../ui/format.ts';
import { PageHead } from '../../../ui/PageHead.tsx';
import { finder, type Hit } from './find.ts';
import styles from './Search.module.css';

const find = finder(searchables);
const KINDS = unique(searchables.map(({ kind }) => kind));
const SUGGESTED = ['trifecta', 'approval', 'DMARC', 'image', 'memory'];
const FIRST_SHOWN = 6;

function Group({ kind, hits }: { kind: string; hits: Hit[] }) {
  const [isWhole, setWhole] = useState(false);
  return (
    <section aria-label={kind} className={styles.group}>
      <h2>
        {kind} <span className="muted">{hits.length}</span>
      </h2>
      <ul>
        {hits
          .slice(0, isWhole ? undefined : FIRST_SHOWN)
          .map(({ href, title, within, excerpt }) => (
            <li key={href}>
              <a href={href}>{title}</a> <span className="muted">{within}</span>
              <p>
                {excerpt.map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part))}
              </p>
            </li>
          ))}
        {hits.length > FIRST_SHOWN && (
          <li>
            <Button onClick={() => setWhole(!isWhole)}>
              {isWhole ? 'Show fewer' : `Show all ${hits.length}`}
            </Button>
          </li>
        )}
      </ul>
    </section>
  );
}

export default function SearchPage() {
  const query = usePlace((place) => new URLSearchParams(place.query).get('q') ?? '');
  const hits = useMemo(() => find(query), [query]);
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => box.current?.focus(), []);
  const ask = (q: string) =>
    setQuery(q && new URLSearchParams({ q }).toString(), { replace: true });
  return (
    <>
      <PageHead title="Search">
        <div role="search" className={styles.search}>
          <input
            ref={box}
            type="search"
            aria-label="Search the lab"
            placeholder="Lessons, glossary, scenarios, exercises and drills"
            maxLength={200}
            value={query}
            onChange={(event) => ask(event.target.value)}
          />
          <p role="status" aria-label="Results">
            {query.trim() &&
              (hits.length > 0
                ? `${counted(hits.length, 'result')}.`
                : 'Nothing holds all of those words.')}{' '}
            {hits.length === 0 && (
              <>
                Try{' '}
                {SUGGESTED.map((word) => (
                  <Button key={word} onClick={() => ask(word)}>
                    {word}
                  </Button>
                ))}
              </>
            )}
          </p>
        </div>
      </PageHead>
      {KINDS.map((kind) => {
        const own = hits.filter((hit) => hit.kind === kind);
        return own.length > 0 && <Group key={kind} kind={kind} hits={own} />;
      })}
    </>
  );
}
