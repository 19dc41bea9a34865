/** The rules that only the replay player needs. They are part of styles.css too. */
export function replayStylesheet(): string {
  return `
.rpa-deck{grid-area:pad;display:flex;align-items:center;gap:6px;height:52px;padding-top:8px;box-sizing:content-box;color:var(--_text)}
.rpa-seek{appearance:auto;flex:1;width:0;height:44px;margin:0;padding:0;border:0;background:none;accent-color:var(--_accent);cursor:pointer}
.rpa-time{font-size:13px;font-variant-numeric:tabular-nums;white-space:nowrap}
.rpa-outcome{align-self:center;margin:0 4px 6px}
.rpa-rate{padding:0;width:52px;font-size:14px}
.rpa-notice{padding:24px;border-radius:calc(var(--_radius)*1.8);background:var(--_soft);color:var(--_text)}
`;
}
