/** Bad input, described for the person who supplied it. */
export class InputError extends Error {}
