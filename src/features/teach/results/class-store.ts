import { create } from 'zustand';
import { fromResultFile, MOST_BYTES, type Result } from './result-file.ts';

export const MOST_FILES = 2_000;

interface Class {
  results: Result[];
  skipped: { name: string; problem: string }[];
  hidden: boolean;
}

/** Other people's results are kept in the page alone, so closing the tab leaves none on the teacher's computer. */
export const useClass = create<Class>(() => ({ results: [], skipped: [], hidden: false }));

export const forgetClass = () => useClass.setState({ results: [], skipped: [] });

async function open(file: File) {
  const { name, size } = file;
  if (size > MOST_BYTES)
    return { name, problem: `It is over the limit of ${MOST_BYTES / 1000} kB.` };
  return file.text().then(
    (text) => ({ name, ...fromResultFile(text) }),
    () => ({
      name,
      problem: 'It could not be read. Drop the files themselves, and not their folder.',
    }),
  );
}

export async function addFiles(files: readonly File[]): Promise<void> {
  const opened =
    files.length > MOST_FILES
      ? [
          {
            name: `${files.length} files`,
            problem: `That is over the limit of ${MOST_FILES} at once.`,
          },
        ]
      : await Promise.all(files.map(open));
  useClass.setState(({ results, skipped }) => ({
    results: [...results, ...opened.flatMap((each) => ('result' in each ? each.result : []))],
    skipped: [
      ...skipped.filter(({ name }) => !opened.some((each) => each.name === name)),
      ...opened.flatMap((each) => ('problem' in each ? each : [])),
    ],
  }));
}
