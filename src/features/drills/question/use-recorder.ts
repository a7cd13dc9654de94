import { useEffect, useRef, useState } from 'react';
import { readRecording, saveRecording } from '../../../state/recordings.ts';

/** Saved this often, so that a reload loses at most the last moment. */
const SLICE_MS = 1000;

function whyNot(error: unknown): string {
  if (!isSecureContext) return 'Browsers allow recording only over HTTPS or on localhost.';
  return error instanceof DOMException && error.name === 'NotAllowedError'
    ? 'The microphone was refused.'
    : 'No microphone could be used.';
}

/** Records while the answer's clock runs, and stops when its component goes. */
export function useRecorder(question: string, isPaused: boolean) {
  const [recorder, setRecorder] = useState<MediaRecorder>();
  const [problem, setProblem] = useState<string>();
  const onPage = useRef(true);
  useEffect(() => {
    onPage.current = true;
    return () => void (onPage.current = false);
  }, []);
  useEffect(() => () => recorder?.stream.getTracks().forEach((track) => track.stop()), [recorder]);
  useEffect(() => {
    if (recorder?.state === (isPaused ? 'recording' : 'paused'))
      recorder[isPaused ? 'pause' : 'resume']();
  }, [recorder, isPaused]);

  /** Resolves to whether it is recording. With `more`, it adds a take to those already made. */
  async function start(more: boolean): Promise<boolean> {
    try {
      const earlier = more ? await readRecording(question) : [];
      const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
      if (!onPage.current) {
        stream.getTracks().forEach((track) => track.stop());
        return false;
      }
      const made = new MediaRecorder(stream);
      const slices: Blob[] = [];
      made.ondataavailable = ({ data }) => {
        slices.push(data);
        saveRecording(question, [...earlier, new Blob(slices, { type: data.type })]);
      };
      made.start(SLICE_MS);
      setRecorder(made);
      setProblem(undefined);
      return true;
    } catch (error) {
      setProblem(
        `${whyNot(error)} Nothing is being recorded, so say your answer against the clock.`,
      );
      return false;
    }
  }

  /** Resolves once the last slice is saved. */
  function stop(): Promise<unknown> {
    if (!recorder || recorder.state === 'inactive') return Promise.resolve();
    return new Promise((resolve) => {
      recorder.onstop = resolve;
      recorder.stop();
    });
  }

  return { isRecording: !!recorder, problem, start, stop };
}
