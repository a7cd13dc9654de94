export { inspectHidden } from '../../teaching/hidden/inspect.ts';
