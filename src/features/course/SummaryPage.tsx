import Summary from '../../../lessons/summary.mdx';
import { Button } from '../../ui/Button.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { CourseHead } from './CourseHead.tsx';

export default function SummaryPage() {
  return (
    <>
      <CourseHead
        title="The course on one page"
        aside={
          <Button large look="primary" onClick={() => print()}>
            Print
          </Button>
        }
      >
        The questions to ask in a design review, in order. It prints on one side of A4 or Letter.
      </CourseHead>
      <Sheet title="Defending against prompt injection">
        <Summary />
      </Sheet>
    </>
  );
}
