import { useEffect, useRef } from 'react';
import Reveal from 'reveal.js';
import 'reveal.js/reveal.css';

export function Host({ report, children }) {
  const ref = useRef(null);
  useEffect(() => {
    const deck = new Reveal(ref.current, { transition: 'none' });
    deck.initialize().then(() => {
      deck.slide(1);
      for (const type of ['slidechanged', 'overviewshown', 'paused'])
        deck.on(type, () => report(type));
    });
  }, [report]);
  return (
    <div className="reveal" ref={ref} style={{ height: '100vh' }}>
      <div className="slides">
        <section>Before</section>
        <section>{children}</section>
        <section>After</section>
      </div>
    </div>
  );
}
