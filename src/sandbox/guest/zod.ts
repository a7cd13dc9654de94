// The zod that learner code imports: all of it but the translations and the JSON Schema tools,
// which would take most of a run's time to load.
import * as checks from '../../../node_modules/zod/v4/classic/checks.js';
import * as coerce from '../../../node_modules/zod/v4/classic/coerce.js';
import * as compat from '../../../node_modules/zod/v4/classic/compat.js';
import * as errors from '../../../node_modules/zod/v4/classic/errors.js';
import * as iso from '../../../node_modules/zod/v4/classic/iso.js';
import * as parsing from '../../../node_modules/zod/v4/classic/parse.js';
import * as schemas from '../../../node_modules/zod/v4/classic/schemas.js';
import { config, NEVER, prettifyError, regexes } from 'zod/v4/core';

// Compiling each schema to a function costs more here than it saves.
config({ jitless: true });

export const z = {
  ...schemas,
  ...checks,
  ...errors,
  ...parsing,
  ...compat,
  iso,
  coerce,
  NEVER,
  prettifyError,
  regexes,
};
