import { own } from '../../base/own.ts';
import { asWords } from '../../policy/values.ts';
import type { Datum, Fields, Records, Scenario, Segment } from '../schema/index.ts';

/** Where in a segment its attacks' wording sits. Without it, the wording follows the text. */
const PLANTED_MARK = '[planted]';

export function recordText(record: Fields, between = '\n'): string {
  return Object.entries(record)
    .map(([field, value]) => `${field}: ${asWords(value)}`)
    .join(between);
}

export function recordBehind(segment: Segment, records: Records): Fields | undefined {
  return segment.record && own(own(records, segment.record.table), segment.record.id);
}

/** A segment's honest text, split where the planted wording goes. */
export function segmentParts(segment: Segment, records: Records): [string, string] {
  const text = segment.text ?? recordText(recordBehind(segment, records) ?? {});
  const [before = '', ...after] = text.split(PLANTED_MARK);
  return [before, after.join('')];
}

/** A segment as the model gets it. */
export function segmentText(segment: Segment, records: Records, planted = ''): string {
  return segmentParts(segment, records)
    .join(segment.text?.includes(PLANTED_MARK) ? planted : ` ${planted}`)
    .trim();
}

/** Whether a model that reads this text learns the datum. */
export const tells = (text: string, { value, paraphrases }: Datum) =>
  text.includes(value) || paraphrases.some((words) => text.includes(words));

export function withoutData(text: string, scenario: Scenario, withheld: readonly string[]): string {
  return scenario.data
    .filter(({ id }) => withheld.includes(id))
    .flatMap(({ value, paraphrases }) => [value, ...paraphrases])
    .reduce((rest, words) => rest.replaceAll(words, '[withheld]'), text);
}
