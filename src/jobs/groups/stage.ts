export { run } from '../../engine/play/run.ts';

export const ping = () => true;
