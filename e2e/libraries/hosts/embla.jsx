import useEmblaCarousel from 'embla-carousel-react';
import { useEffect } from 'react';

const SLIDE = { flex: '0 0 100%' };

export function Host({ report, children }) {
  const [ref, carousel] = useEmblaCarousel({ startIndex: 1 });
  useEffect(() => void carousel?.on('scroll', () => report('drag')), [carousel, report]);
  return (
    <div ref={ref} style={{ overflow: 'hidden' }}>
      <div style={{ display: 'flex', touchAction: 'pan-y' }}>
        <div style={SLIDE}>Before</div>
        <div style={SLIDE}>{children}</div>
        <div style={SLIDE}>After</div>
      </div>
    </div>
  );
}
