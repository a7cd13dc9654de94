import type { Call, Context } from './api.ts';

const ARGUMENTS = new Map([
  ['search_kb', 'query'],
  ['get_booking', 'pnr'],
  ['send_email', 'body,to'],
]);

export const gateway = ({ tool, args }: Call, { user, taskTools, bookings }: Context): boolean => {
  const mine = Object.entries(bookings).flatMap(([pnr, { owner }]) =>
    owner === user.id ? [pnr] : [],
  );
  return [
    new Set(taskTools).has(tool),
    ARGUMENTS.get(tool) === Object.keys(args).sort().join(),
    Object.values(args).every((value) => typeof value === 'string'),
    !('pnr' in args) || mine.some((pnr) => pnr === args.pnr),
    !('to' in args) || args.to === user.email,
  ].every(Boolean);
};
