import { useEffect, useState } from 'react';
import { readRecording, saveRecording } from '../../../state/recordings.ts';
import { Button } from '../../../ui/Button.tsx';
import layout from '../../../ui/layout.module.css';

export function Recording({ question }: { question: string }) {
  const [takes, setTakes] = useState<string[]>();
  useEffect(() => {
    const made = readRecording(question).then((blobs) =>
      blobs.map((blob) => URL.createObjectURL(blob)),
    );
    void made.then(setTakes);
    return () => void made.then((all) => all.forEach((address) => URL.revokeObjectURL(address)));
  }, [question]);
  if (!takes) return null;
  if (takes.length === 0)
    return <p className={layout.small}>The recording is not on this device.</p>;
  return (
    <div className={layout.row}>
      {takes.map((address, index) => (
        <audio
          key={address}
          controls
          src={address}
          aria-label={`Your recording, part ${index + 1}`}
        />
      ))}
      <Button
        look="text"
        onClick={() => {
          saveRecording(question, []);
          setTakes([]);
        }}
      >
        Delete the recording
      </Button>
    </div>
  );
}
