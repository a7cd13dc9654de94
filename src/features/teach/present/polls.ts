import type { Slide } from './slides.ts';

export interface Poll {
  /** The same before and after the reveal, so that the hands stay. */
  id: string;
  question: string;
  choices: { text: string; right: boolean; reply?: string }[];
  isRevealed: boolean;
}

/** What the class is asked on a slide, if anything. */
export function pollOn(slide: Slide): Poll | undefined {
  if (slide.kind === 'card' || slide.sequel) return undefined;
  const id = slide.ref ?? slide.step.id;
  if (slide.kind === 'item') {
    const { sort, index, isRevealed } = slide;
    const item = sort.items[index];
    const choices = sort.groups.map((group) => {
      const right = group.id === item?.group;
      return { text: group.title, right, reply: right ? item.why : undefined };
    });
    return { id: `${id} ${index}`, question: item?.text ?? '', choices, isRevealed };
  }
  const { predict } = slide.step;
  return predict && { id, ...predict, isRevealed: slide.kind === 'show' || slide.kind === 'why' };
}
