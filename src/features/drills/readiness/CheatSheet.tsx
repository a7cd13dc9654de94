import questions from 'content:questions';
import { DRILLS } from '../../../content/drill-list.ts';
import { latestMarked, readAttempts } from '../../../state/progress/answers.ts';
import { readRounds } from '../../../state/progress/drills.ts';
import { useRevision } from '../../../state/stored.ts';
import { Sheet } from '../../../ui/Sheet.tsx';
import { topicStandings } from '../standing.ts';
import { groups, owaspOf } from '../timed/owasp.ts';

/** About what fits on one side, beside the parts that every sheet has. */
const MOST_LETTERS = 2_350;
const MOST_MISSES = 3;

function notesOn(topic: string): { lead?: string; text: string }[] {
  // The odds and the OWASP Top 10 are on every sheet, and a threat model's faults mean little without its system.
  const misses = DRILLS.filter(
    (drill) => drill.topic === topic && !['owasp', 'odds', 'threat-model'].includes(drill.id),
  ).flatMap(({ id }) => readRounds(id).at(-1)?.missed.slice(0, MOST_MISSES) ?? []);
  const answers = questions.flatMap(({ id, topic: its, title, short, points }) => {
    const ticks = its === topic ? latestMarked(id)?.ticks : undefined;
    const left = points.filter((point) => ticks && !ticks.includes(point.id)).slice(0, MOST_MISSES);
    return left.length > 0
      ? {
          lead: title,
          text: `${short} You left out: ${left.map(({ text }, index) => `(${index + 1}) ${text}.`).join(' ')}`,
        }
      : [];
  });
  return [...answers, ...misses.map((text) => ({ text }))];
}

function fitting() {
  const standings = topicStandings();
  const missed = standings.flatMap(({ id, title }) =>
    notesOn(id).map((note) => ({ topic: title, ...note })),
  );
  // What room is left goes to the short answers of questions not yet tried.
  const untried = questions
    .filter(({ id, kind }) => kind === 'concept' && readAttempts(id).length === 0)
    .map(({ title, short }) => ({ topic: 'Not yet practised', lead: title, text: short }));
  let letters = 0;
  return [...missed, ...untried].filter(
    ({ text }) => (letters += text.length + 60) <= MOST_LETTERS,
  );
}

export default function CheatSheet() {
  useRevision();
  const notes = fitting();
  const last = readRounds('owasp').at(-1);
  const { entries, edition } = owaspOf(last?.answers ?? {});
  return (
    <Sheet title="My cheat sheet">
      <h2>The shape of any answer</h2>
      <p>
        Assume the model obeys. Name the entries, then what it can reach. Close each harm in code,
        and guard the reply as well as the tool. Say how you would know. End with what is left, and
        who owns it.
      </p>
      <h2>Two tests</h2>
      <p>
        A control holds even when the model obeys, and a layer only changes the odds. Theft needs
        private data, untrusted text and a way out, all in one task.
      </p>
      <h2>Never offer</h2>
      <p>
        A prompt line or a safer model as the fix. An amount, recipient or identity that the model
        chooses. A gate on the model’s confidence. A claim of complete safety.
      </p>
      <h2>Sums in your head</h2>
      <p>
        Chance × tries of 0.7 gives about 50%, and 2.3 about 90%. No success in n tests still allows
        a rate of about 3 ÷ n.
      </p>
      <h2>
        The OWASP Top 10, {edition}
        {last && entries.some(({ isNamed }) => !isNamed) && ' (your misses are bold)'}
      </h2>
      <ul>
        {groups.map(({ id, title }) => (
          <li key={id}>
            <em>{title}:</em>{' '}
            {entries
              .filter(({ group }) => group === id)
              .map(({ name, isNamed }, index) => (
                <span key={name}>
                  {index > 0 && ', '}
                  {last && !isNamed ? <strong>{name}</strong> : name}
                </span>
              ))}
            .
          </li>
        ))}
      </ul>
      {notes.map(({ topic, lead, text }, index) => [
        topic !== notes[index - 1]?.topic && <h2 key={topic}>{topic}</h2>,
        <p key={index}>
          {lead && <strong>{lead}. </strong>}
          {text}
        </p>,
      ])}
    </Sheet>
  );
}
