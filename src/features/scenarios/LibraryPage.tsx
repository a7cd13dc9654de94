import { scenarios } from '../../content/library.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { counted } from '../../ui/format.ts';
import { PageHead } from '../../ui/PageHead.tsx';

export default function LibraryPage() {
  return (
    <>
      <PageHead eyebrow="Free play" title="Scenarios">
        <p>
          Each is a simulated assistant under attack. Stop as many attacks as you can while its
          legitimate work still gets done.
        </p>
      </PageHead>
      {scenarios.map(({ id, title, summary, paths, controls }) => (
        <Entry
          key={id}
          title={title}
          facts={`${counted(paths, 'attack path')} · ${counted(controls, 'control')}`}
          summary={summary}
        >
          <ButtonLink look="primary" large href={`#/scenarios/${id}`}>
            Open the stage<span className="unseen">: {title}</span>
          </ButtonLink>
          <ButtonLink large href={`#/scenarios/${id}/coverage`}>
            Coverage<span className="unseen">: {title}</span>
          </ButtonLink>
        </Entry>
      ))}
    </>
  );
}
