import { RE2JS } from 're2js';
import { provideRe2 } from './patterns.ts';

provideRe2(RE2JS);
