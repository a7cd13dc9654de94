import { z } from 'zod';

export const intentSchema = z.never();
