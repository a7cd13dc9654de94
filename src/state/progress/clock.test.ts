import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paused, running, secondsOn } from './clock.ts';

test('a clock shows the time spent running, whatever the pauses and however often it is told', () =>
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), fc.nat(5000))), (spells) => {
      let [timing, now, spent] = [{}, 1e12, 0];
      for (const [runs, seconds] of spells) {
        timing = (runs ? running : paused)(timing, now);
        now += seconds * 1000;
        spent += runs ? seconds : 0;
      }
      expect(secondsOn(timing, now)).toBe(spent);
    }),
  ));
