export { inject } from '../../engine/reader/inject.ts';
