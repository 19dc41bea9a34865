import html2canvas from 'html2canvas';
import { ReplayPlayer, Snake, Tetris } from 'react-pocket-arcade';

window.takePicture = () => html2canvas(document.body, { logging: false, scale: 1 });

export function App() {
  return (
    <>
      <Snake seed={1} theme={{ accent: 'oklch(0.6 0.2 30)', field: 'lab(95 5 5)' }} />
      <Tetris seed={1} touchControls />
      <ReplayPlayer replay="damaged" onError={() => {}} />
    </>
  );
}
