import { cssColor } from '@arcade/runtime/canvas/colors';

/**
 * The whole stylesheet. It is also published as styles.css. The root's size is in a layer so that
 * any class of the host's wins; `base` is the name that puts it below Tailwind's utilities too.
 * The game's focus ring is not an outline, which Chromium would repaint with every canvas frame.
 */
export function stylesheet(): string {
  return `
@layer base{.rpa{min-width:0;min-height:0;max-height:100%}}
.rpa{contain:layout;outline:0;-webkit-tap-highlight-color:transparent}
.rpa-spacers{display:flex;flex-direction:column;visibility:hidden}
.rpa-spacer{flex:none;margin:0}
.rpa-frame{--_accent:${cssColor('accent')};--_surface:${cssColor('surface')};--_text:${cssColor('text')};--_soft:color-mix(in srgb,color-mix(in srgb,var(--_accent),var(--_text) 35%) 10%,var(--_surface));--_ring:color-mix(in srgb,var(--_accent) 55%,var(--_text));--_radius:var(--arcade-radius,10px);font:600 15px/1.25 var(--arcade-font,ui-rounded,system-ui,sans-serif);letter-spacing:normal;word-spacing:normal;text-transform:none;text-indent:0;text-shadow:none;white-space:normal;text-align:center;direction:ltr}
.rpa-card{position:absolute;inset:0;margin:auto;box-sizing:border-box;container:rpa/size;display:grid;grid-template:"hud tools" auto "stage stage" minmax(0,1fr) "pad pad" auto/minmax(0,1fr) auto;padding:8px;border-radius:calc(var(--_radius)*1.8);background:var(--_surface);box-shadow:inset 0 0 0 1px color-mix(in srgb,var(--_text) 13%,transparent)}
.rpa-card[data-layout=wide]{grid-template:"hud stage tools" minmax(0,1fr) "left stage right" auto/auto minmax(0,1fr) auto;column-gap:8px}
.rpa:focus-visible:not(:fullscreen)>.rpa-frame::before{content:"";position:absolute;inset:0;border:2px solid var(--_ring);border-radius:inherit;pointer-events:none}
.rpa-frame:not(.rpa-card)::before{z-index:1}
.rpa-button:focus-visible{outline:2px solid var(--_ring);outline-offset:-2px}
.rpa-primary:focus-visible{outline-offset:2px}
.rpa[tabindex]:is([data-state=playing],[data-state=countdown])>.rpa-frame{touch-action:none;-webkit-user-select:none;user-select:none;-webkit-touch-callout:none}
.rpa:fullscreen>.rpa-frame{box-shadow:0 0 0 100vmax var(--_surface)}
.rpa-hidden{position:absolute;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap}
.rpa-stage{grid-area:stage;position:relative;container-type:size;aspect-ratio:var(--_ratio)}
.rpa-card>.rpa-stage{aspect-ratio:auto}
.rpa-canvas{position:absolute;inset:0;margin:auto;padding:0;border:0;max-width:none;width:round(down,min(100cqw,100cqh*var(--_ratio)),1px);height:round(down,min(100cqh,100cqw/var(--_ratio)),1px);border-radius:var(--_radius)}
.rpa-captions{fill:${cssColor('ink')};font-size:13px;text-anchor:middle;dominant-baseline:middle;pointer-events:none}
.rpa-hud{grid-area:hud;display:flex;align-items:center;gap:2px 3.5cqw;min-height:44px;margin-bottom:6px;padding-inline:6px;color:var(--_text);text-align:start;overflow:clip}
.rpa-stat{font-size:clamp(14px,5.6cqw,20px);font-weight:800;line-height:1.15;font-variant-numeric:tabular-nums;white-space:nowrap}
.rpa-label{display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:1;white-space:normal;word-break:break-all;font-size:11px;line-height:1.35;font-weight:600;color:color-mix(in srgb,var(--_text) 78%,var(--_surface));overflow:hidden}
.rpa-tools{grid-area:tools;display:flex;align-self:start;justify-content:end}
.rpa-pad{grid-area:pad;display:flex;flex-wrap:wrap;gap:4px clamp(2px,20cqw - 56px,28px);padding-top:8px}
.rpa-side{display:flex;flex:1 1 0;min-width:fit-content;gap:clamp(2px,1cqw,4px)}
.rpa-button{all:unset;box-sizing:border-box;display:inline-flex;align-items:center;justify-content:center;gap:8px;min-width:44px;min-height:44px;border-radius:calc(var(--_radius)*1.2);color:var(--_text);cursor:pointer;touch-action:manipulation;-webkit-user-select:none;user-select:none;pointer-events:auto}
.rpa-key,.rpa-text{background:var(--_soft)}
.rpa-key{flex:1;min-height:52px}
.rpa-text{padding:0 20px;font-weight:800;font-size:16px}
.rpa-primary{background:var(--_accent);color:lch(from var(--_accent) calc((49.44 - l)*999) 0 0);box-shadow:inset 0 -3px #0003}
.rpa-button:active{scale:.95}
@media (hover:hover){.rpa-button:hover{box-shadow:inset 0 0 0 40px #8882}}
.rpa-icon{width:22px;height:22px;flex:none;fill:none;stroke:currentColor;stroke-width:2.2;stroke-linecap:round;stroke-linejoin:round;pointer-events:none}
.rpa-card[data-layout=wide]>.rpa-hud{flex-direction:column;align-items:stretch;gap:min(1.2cqh,8px);width:112px;margin:0;padding:0}
.rpa-card[data-layout=wide]>.rpa-hud>.rpa-stat{padding:min(1.6cqh - 3px,9px) 10px;border-radius:var(--_radius);background:var(--_soft);font-size:clamp(14px,4cqh,22px)}
.rpa-card[data-layout=wide]>.rpa-tools{flex-flow:column wrap-reverse;align-content:start;max-height:100%}
.rpa-card[data-layout=wide]>.rpa-pad{display:contents}
.rpa-card[data-layout=wide] .rpa-side{grid-area:left;width:148px}
.rpa-card[data-layout=wide] .rpa-side+.rpa-side{grid-area:right}
.rpa-overlay{grid-area:stage/stage/stage/stage;position:absolute;inset:0;container-type:size;display:grid;place-items:safe center;overflow:auto;scrollbar-width:thin;color:var(--_text);pointer-events:none}
.rpa-overlay>*{pointer-events:auto}
.rpa-panel{box-sizing:border-box;display:grid;justify-items:center;gap:clamp(4px,2.4cqh,12px);max-width:min(94%,340px);padding:clamp(8px,4cqh,20px) clamp(10px,5cqw,22px);border-radius:calc(var(--_radius)*1.6);background:var(--_surface);box-shadow:0 0 0 1px #8883,0 3px 14px #0003;overflow-wrap:anywhere}
.rpa[data-state=ready] .rpa-panel{align-self:safe end;margin-bottom:3cqh}
.rpa-title{font-size:clamp(18px,8cqh,26px);font-weight:800}
.rpa-note{font-size:13px;font-weight:500}
.rpa-big{font-size:clamp(26px,13cqh,46px);font-weight:800;line-height:1;font-variant-numeric:tabular-nums}
.rpa-count{display:grid;place-items:center;align-self:start;margin-top:4cqh;width:64px;height:64px;border-radius:50%;font-size:34px}
.rpa-row{display:flex;flex-wrap:wrap;justify-content:center;align-items:center;gap:6px 14px}
.rpa-list,.rpa-note{text-wrap:balance}
.rpa-list>*{display:inline-block;margin:3px 7px}
.rpa-hint{font-size:12px;font-weight:500}
.rpa-cap{display:inline-block;min-width:12px;padding:1px 5px 3px;box-sizing:content-box;border-radius:5px;background:var(--_soft);box-shadow:inset 0 -2px #0002;font-weight:700}
.rpa-badge{padding:2px 10px;border-radius:99px;font-size:13px}
.rpa-bar{margin-top:12cqh;gap:6px}
.rpa-bar>.rpa-button{box-shadow:0 2px 12px #0004}
.rpa-stop{background:var(--_surface)}
.rpa[data-state=over] .rpa-overlay>*{animation:rpa-guard .5s}
@keyframes rpa-guard{0%,55%{scale:0}56%{scale:.9}0%,to{pointer-events:none}}
@media (prefers-reduced-motion){@keyframes rpa-guard{0%,to{pointer-events:none}}}
.rpa[data-state=over] .rpa-overlay .rpa-button{pointer-events:inherit}
@container rpa (width<420px){.rpa-spare{display:none}}
@container (height<420px) or ((height<500px) and (aspect-ratio>1.1)){.rpa-help{display:none}}
@container (height<400px) or ((height<440px) and (aspect-ratio>1.1)){.rpa[data-state=ready] .rpa-title{display:none}}
@container (height<270px) or ((height<310px) and (width<260px)){.rpa-extra{display:none}}
@container rpa (height<270px){.rpa-overlay{grid-area:auto}}
@media (forced-colors:active){.rpa-button,.rpa-panel,.rpa-card{border:1px solid}}
`;
}
