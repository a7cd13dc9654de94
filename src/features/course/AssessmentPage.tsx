import Assessment from '../../widgets/assessment/Assessment.tsx';
import { CourseHead } from './CourseHead.tsx';

export default function AssessmentPage() {
  return (
    <>
      <CourseHead title="Closing assessment">
        Review four invented systems that no lesson has shown you. Assume that the model obeys any
        hostile text that it reads. Nothing is marked until the end, when each miss leads to the
        step that teaches it.
      </CourseHead>
      <Assessment />
    </>
  );
}
