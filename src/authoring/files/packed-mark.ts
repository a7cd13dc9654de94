/** In a route, this mark and a whole scenario file, deflated and in base64url, can stand for a scenario's id. */
export const PACKED = '~';
