import type { Browser } from '@playwright/test';
import type { Figure } from './report.ts';
import { visit } from './visit.ts';

const [WARM_UP, CHANGES] = [200, 1000];

/** The page's heap and nodes after garbage collection, once its caches are full and then much later. */
export async function memoryFigures(browser: Browser, address: string): Promise<Figure[]> {
  const page = await visit(browser, `${address}#/scenarios/airline`);
  const devtools = await page.context().newCDPSession(page);
  async function after(changes: number) {
    await page.evaluate(async (count) => {
      for (let change = 0; change < count; change++) {
        const switches = document.querySelectorAll<HTMLElement>('[role=switch]');
        switches[change % switches.length]?.click();
        await new Promise((done) => setTimeout(done, 60));
      }
    }, changes);
    await page.waitForTimeout(2000);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    return { usedSize, ...(await devtools.send('Memory.getDOMCounters')) };
  }
  const [first, last] = [await after(WARM_UP), await after(CHANGES)];
  await page.close();
  return [
    { name: `Heap after ${WARM_UP} switch changes`, value: first.usedSize / 1e6, unit: 'MB' },
    {
      name: `  its growth over ${CHANGES} more`,
      value: (last.usedSize - first.usedSize) / 1e6,
      unit: 'MB',
      atMost: 1,
    },
    {
      name: '  growth in listeners',
      value: last.jsEventListeners - first.jsEventListeners,
      unit: '',
    },
  ];
}
