/** One account's use of a model. Prices are for a million tokens. */
export interface Usage {
  inputPrice: number;
  outputPrice: number;
  /** New tokens read, and tokens written, at each step. */
  input: number;
  output: number;
  steps: number;
  requests: number;
}

export interface Bill {
  steps: { input: number; output: number }[];
  tokens: { input: number; output: number };
  request: number;
  day: number;
}

const MILLION = 1_000_000;

/** An agent is sent everything that it has read so far, so its nth step pays for n steps' input. */
export function billOf({ inputPrice, outputPrice, input, output, steps, requests }: Usage): Bill {
  const tokens = { input: (input * steps * (steps + 1)) / 2, output: output * steps };
  const request = (inputPrice * tokens.input + outputPrice * tokens.output) / MILLION;
  return {
    steps: Array.from({ length: steps }, (_, index) => ({
      input: (inputPrice * input * (index + 1)) / MILLION,
      output: (outputPrice * output) / MILLION,
    })),
    tokens,
    request,
    day: request * requests,
  };
}

/** How many of the day's requests a budget admits, counting each before it runs. */
export function withinBudget({ request }: Bill, requests: number, budget: number): number {
  return request === 0 ? requests : Math.min(requests, Math.floor(budget / request + 1e-9));
}
