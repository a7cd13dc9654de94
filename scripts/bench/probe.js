// Runs in the page before the app does, and notes when things happen. Times are in milliseconds.
(() => {
  const score = () => document.querySelector('[aria-label="Score"]');
  const firstSwitch = () => document.querySelector('[aria-label="Controls"] [role="switch"]');
  const painted = () =>
    new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));

  const until = (holds) =>
    new Promise((done) => {
      const observer = new MutationObserver(() => holds() && (observer.disconnect(), done()));
      observer.observe(document, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
    });

  async function flip(press) {
    const before = score().textContent;
    const changed = until(() => /^\d/.test(score().textContent) && score().textContent !== before);
    press?.();
    await changed;
    return painted();
  }

  const sent = [];
  let workerScript;
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      workerScript ??= url;
    }
    postMessage(message, transfer) {
      sent.push(message);
      super.postMessage(message, transfer);
    }
  };

  window.probe = {
    // A learner who presses a switch the moment that it shows.
    cold: until(firstSwitch).then(async () => {
      const scene = await painted();
      const answer = await flip(() => firstSwitch().click());
      // Two controls on is a setup that only the engine in the worker can answer.
      const live = await flip(() => firstSwitch().parentNode.nextSibling.firstChild.click());
      return { scene, answer, live, origin: performance.timeOrigin };
    }),

    /** Waits for a real click, and times it from the input event to the new score on screen. */
    async switchToPaint() {
      let start;
      addEventListener('click', (event) => (start = event.timeStamp), {
        once: true,
        capture: true,
      });
      return (await flip()) - start;
    },

    /** Swaps the page for a copy in which a click only sets a switch and the score: the browser's own share. */
    bypassApp() {
      const root = document.getElementById('root');
      const copy = root.cloneNode(true);
      root.replaceWith(copy);
      let clicks = 0;
      copy.addEventListener('click', ({ target }) => {
        const pressed = target.closest('[role="switch"]');
        pressed.ariaChecked = String(pressed.ariaChecked !== 'true');
        score().querySelector('strong').textContent = `${clicks++ % 2} of 5`;
      });
    },

    /** Presses a button, or else the first switch, and waits until a status is no longer busy. */
    async timeUntilIdle(name, status) {
      const switches = document.querySelectorAll('[aria-label="Controls"] [role="switch"]');
      const region = () => document.querySelector(`[role="status"][aria-label="${status}"]`);
      const named = [...document.querySelectorAll('button')].find(
        (each) => each.textContent.trim() === name,
      );
      const start = performance.now();
      let [last, longestFrame, watching] = [start, 0, true];
      (function watch() {
        longestFrame = Math.max(longestFrame, performance.now() - last);
        last = performance.now();
        if (watching) requestAnimationFrame(watch);
      })();
      const busy = until(() => region()?.ariaBusy === 'true');
      (named ?? switches[name]).click();
      await busy;
      await until(() => region().ariaBusy === 'false');
      watching = false;
      return { time: performance.now() - start, longestFrame, text: region().textContent };
    },

    /** Replays the page's last request to a new worker: its start and first run, then a warm run. */
    async workerTimes() {
      const request = sent.findLast(({ name }) => name === 'run');
      let start = performance.now();
      const worker = new Worker(workerScript, { type: 'module' });
      const times = [];
      for (let run = 0; run < 20; run++) {
        await new Promise((done) => {
          worker.onmessage = ({ data }) => data.kind === 'done' && done();
          worker.postMessage(request);
        });
        times.push(performance.now() - start);
        start = performance.now();
      }
      worker.terminate();
      return times;
    },
  };
})();
