import fc from 'fast-check';

// `SEED=7 npm run test:unit` tries the laws on other inputs.
const seed = Number(process.env.SEED || 20_260_314);
if (!Number.isInteger(seed))
  throw new Error(`SEED is ${process.env.SEED}; expected a whole number`);

fc.configureGlobal({ seed, numRuns: 100 });
