/** Every page's path. A link is made with `href`, and the shell gives each name its page. */
export const ROUTES = {
  home: '/',
  course: '/course',
  step: '/course/:lesson/:step?',
  day: '/day',
  assessment: '/assessment',
  summary: '/summary',
  search: '/search',
  review: '/review',
  progress: '/progress',
  glossary: '/glossary',
  scenarios: '/scenarios',
  scenario: '/scenarios/:id/:view?',
  ladder: '/ladder/:level?',
  exercises: '/exercises',
  exercise: '/exercises/:id',
  drills: '/drills',
  question: '/drills/questions/:id',
  drill: '/drills/:id',
  teach: '/teach',
  ownPlan: '/teach/build',
  plan: '/teach/plans/:deck',
  present: '/teach/present/:deck/:slide?',
  notes: '/teach/notes/:id',
  results: '/teach/results',
  worksheet: '/teach/worksheet/:id/:side?',
  class: '/class/:deck/:place?',
  workbench: '/workbench',
  design: '/workbench/:id/:view?',
  retry: '/retry',
  tool: '/tools/:id?',
} as const;

export type RouteName = keyof typeof ROUTES;

type Part = string | number;
type PartsOf<Path> = Path extends `${string}/:${infer Rest}`
  ? Rest extends `${string}/${infer More}`
    ? [Part, ...PartsOf<`/${More}`>]
    : Rest extends `${string}?`
      ? [Part?]
      : [Part]
  : [];

/** The link to a page, such as `href('step', 'retries', 'two-tries')`. */
export function href<Name extends RouteName>(
  name: Name,
  ...parts: PartsOf<(typeof ROUTES)[Name]>
): string {
  const left: (Part | undefined)[] = [...parts];
  const path = ROUTES[name].replace(/\/:\w+\??/g, () => {
    const part = left.shift() ?? '';
    return part === '' ? '' : `/${part}`;
  });
  return `#${path}`;
}

export function withQuery(link: string, query: string | Record<string, string>): string {
  const text = typeof query === 'string' ? query : new URLSearchParams(query).toString();
  return text ? `${link}?${text}` : link;
}

/** Whether a path is this page, or one below it. */
export function isUnder(name: RouteName, path: string): boolean {
  const [start = ''] = ROUTES[name].split('/:');
  return `${path.toLowerCase()}/`.startsWith(`${start}/`);
}
