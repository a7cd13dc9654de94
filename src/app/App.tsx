import { lazy, useRef } from 'react';
import { Route, Router, Switch } from 'wouter';
import { HomePage } from '../features/home/HomePage.tsx';
import { usePath } from '../state/location.ts';
import { Button } from '../ui/Button.tsx';
import { Guard } from '../ui/Guard.tsx';
import { NotFound } from '../ui/NotFound.tsx';
import styles from './App.module.css';
import { Header } from './Header.tsx';

const AssessmentPage = lazy(() => import('../features/course/AssessmentPage.tsx'));
const DayPage = lazy(() => import('../features/course/DayPage.tsx'));
const DrillPage = lazy(() => import('../features/drills/DrillPage.tsx'));
const DrillsPage = lazy(() => import('../features/drills/DrillsPage.tsx'));
const QuestionPage = lazy(() => import('../features/drills/QuestionPage.tsx'));
const BuildPage = lazy(() => import('../features/teach/BuildPage.tsx'));
const ClassPage = lazy(() => import('../features/teach/class/ClassPage.tsx'));
const NotesPage = lazy(() => import('../features/teach/present/NotesPage.tsx'));
const PlanPage = lazy(() => import('../features/teach/PlanPage.tsx'));
const PresentPage = lazy(() => import('../features/teach/present/PresentPage.tsx'));
const ResultsPage = lazy(() => import('../features/teach/results/ResultsPage.tsx'));
const TeachPage = lazy(() => import('../features/teach/TeachPage.tsx'));
const WorksheetPage = lazy(() => import('../features/teach/worksheet/WorksheetPage.tsx'));
const DraftPage = lazy(() => import('../features/workbench/DraftPage.tsx'));
const WorkbenchPage = lazy(() => import('../features/workbench/WorkbenchPage.tsx'));
const SearchPage = lazy(() => import('../features/course/search/SearchPage.tsx'));
const SummaryPage = lazy(() => import('../features/course/SummaryPage.tsx'));
const ToolPage = lazy(() => import('../features/tools/ToolPage.tsx'));
const CoursePage = lazy(() => import('../features/course/CoursePage.tsx'));
const ExercisePage = lazy(() => import('../features/exercises/ExercisePage.tsx'));
const ExercisesPage = lazy(() => import('../features/exercises/ExercisesPage.tsx'));
const GlossaryPage = lazy(() => import('../features/course/GlossaryPage.tsx'));
const ProgressPage = lazy(() => import('../features/course/progress/ProgressPage.tsx'));
const ReviewPage = lazy(() => import('../features/course/review/ReviewPage.tsx'));
const StorageNotice = lazy(() => import('./StorageNotice.tsx'));
const LessonPage = lazy(() => import('../features/course/LessonPage.tsx'));
const LibraryPage = lazy(() => import('../features/scenarios/LibraryPage.tsx'));
const RetryPage = lazy(() => import('../features/tools/RetryPage.tsx'));
const ScenarioPage = lazy(() => import('../features/scenarios/ScenarioPage.tsx'));

export function App() {
  const [path] = usePath();
  const main = useRef<HTMLElement>(null);
  return (
    <Router hook={usePath}>
      <div className={styles.page}>
        <Button className={styles.skip} onClick={() => main.current?.focus()}>
          Skip to the content
        </Button>
        <Header hidden={/^\/teach\/(present|notes)\//i.test(path)} />
        <main ref={main} tabIndex={-1}>
          <Guard name="The check on saved work">{path !== '/' && <StorageNotice />}</Guard>
          <Guard name="This page" retryOn={[path]}>
            <Switch>
              <Route path="/" component={HomePage} />
              <Route path="/course" component={CoursePage} />
              <Route path="/course/:lesson/:step?" component={LessonPage} />
              <Route path="/day" component={DayPage} />
              <Route path="/assessment" component={AssessmentPage} />
              <Route path="/summary" component={SummaryPage} />
              <Route path="/search" component={SearchPage} />
              <Route path="/review" component={ReviewPage} />
              <Route path="/progress" component={ProgressPage} />
              <Route path="/glossary" component={GlossaryPage} />
              <Route path="/scenarios" component={LibraryPage} />
              <Route path="/scenarios/:id/:view?" component={ScenarioPage} />
              <Route path="/exercises" component={ExercisesPage} />
              <Route path="/exercises/:id" component={ExercisePage} />
              <Route path="/drills" component={DrillsPage} />
              <Route path="/drills/questions/:id" component={QuestionPage} />
              <Route path="/drills/:id" component={DrillPage} />
              <Route path="/teach" component={TeachPage} />
              <Route path="/teach/build" component={BuildPage} />
              <Route path="/teach/plans/:deck" component={PlanPage} />
              <Route path="/teach/present/:deck/:slide?" component={PresentPage} />
              <Route path="/teach/notes/:id" component={NotesPage} />
              <Route path="/teach/results" component={ResultsPage} />
              <Route path="/teach/worksheet/:id/:side?" component={WorksheetPage} />
              <Route path="/class/:deck/:place?" component={ClassPage} />
              <Route path="/workbench" component={WorkbenchPage} />
              <Route path="/workbench/:id/:view?" component={DraftPage} />
              <Route path="/retry" component={RetryPage} />
              <Route path="/tools/:id?" component={ToolPage} />
              <Route>
                <NotFound kind="page" />
              </Route>
            </Switch>
          </Guard>
        </main>
      </div>
    </Router>
  );
}
