import glossary from 'content:glossary';
import { CourseHead } from './CourseHead.tsx';
import styles from './GlossaryPage.module.css';

export default function GlossaryPage() {
  return (
    <>
      <CourseHead title="Glossary">
        The lab’s words, each with one meaning. In a lesson, a word with a dotted line shows its
        definition when you point at it or tab to it.
      </CourseHead>
      <dl className={styles.terms}>
        {glossary
          .toSorted((a, b) => a.term.localeCompare(b.term))
          .map(({ id, term, says }) => (
            <div key={id}>
              <dt>{term}</dt>
              <dd>{says}</dd>
            </div>
          ))}
      </dl>
    </>
  );
}
