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

  async function flip() {
    const before = score().textContent;
    const changed = until(() => /^\d/.test(score().textContent) && score().textContent !== before);
    firstSwitch().click();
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
      return { scene, answer: await flip(), origin: performance.timeOrigin };
    }),

    async switchToPaint() {
      const start = performance.now();
      return (await flip()) - start;
    },

    /** Replays the page's last request to a new worker: its start and first run, then a warm run. */
    async workerTimes() {
      const request = sent.at(-1);
      let start = performance.now();
      const worker = new Worker(workerScript, { type: 'module' });
      const times = [];
      for (let run = 0; run < 20; run++) {
        await new Promise((done) => ((worker.onmessage = done), worker.postMessage(request)));
        times.push(performance.now() - start);
        start = performance.now();
      }
      worker.terminate();
      return times;
    },
  };
})();
