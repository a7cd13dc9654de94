import { z } from 'zod';

export const intentSchema = z.looseObject({
  // No field is described yet, so any object passes.
});
