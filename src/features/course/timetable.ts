import day from 'content:day';
import { byId } from '../../base/ids.ts';
import { exercises } from '../../content/exercises.ts';
import { lessons } from '../../content/library.ts';
import { href } from '../../content/routes.ts';

export interface Slot {
  title: string;
  minutes: number;
  /** Minutes from the start of the day. */
  from: number;
  /** A break has none. */
  href?: string;
  lesson?: string;
  label?: string;
}

function slotOf(slot: (typeof day.parts)[number]['slots'][number]): Omit<Slot, 'from'> {
  if ('break' in slot) return { title: slot.break, minutes: slot.minutes };
  if ('exercise' in slot) {
    const { id, title, minutes } = byId(exercises, slot.exercise);
    return { title, minutes, href: href('exercise', id), label: 'Exercise' };
  }
  const lesson = byId(lessons, slot.lesson);
  const { id, title, minutes } = lesson;
  return {
    title,
    minutes,
    href: href('step', id),
    lesson: id,
    label: `Lesson ${lessons.indexOf(lesson) + 1}`,
  };
}

let elapsed = 0;

export const timetable = day.parts.map(({ title, aim, slots }) => ({
  title,
  aim,
  slots: slots
    .map(slotOf)
    .map((slot): Slot => ({ ...slot, from: (elapsed += slot.minutes) - slot.minutes })),
}));

export const dayMinutes = elapsed;
export const workMinutes = timetable
  .flatMap(({ slots }) => slots)
  .reduce((sum, { href, minutes }) => sum + (href ? minutes : 0), 0);
