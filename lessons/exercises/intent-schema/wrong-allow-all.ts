import { z } from 'zod';

export const intentSchema = z.unknown();
