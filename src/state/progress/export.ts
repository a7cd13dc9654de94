import { today } from './days.ts';
import { toFile } from './file.ts';
import { readProgress } from './snapshot.ts';

/** The arguments for a download of everything. */
export function progressDownload(): [name: string, type: string, text: string] {
  return [`injection-lab-progress-${today()}.json`, 'application/json', toFile(readProgress())];
}
