/** For a page that stands alone, on a screen of any width or on paper. */
export const PAGE_STYLE = `
:root { color-scheme: light dark; --paper: #fcfbf8; --wash: #f3f1ea; --ink: #1b2129; --muted: #59616c; --rule: #dfdcd3; --mark: #1a5694 }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #14171c; --wash: #1d2229; --ink: #e8e6e1; --muted: #a1a8b2; --rule: #303640; --mark: #8cbcf0 }
}
body { margin: 0; background: var(--paper); color: var(--ink); font: 0.95rem/1.45 system-ui, sans-serif }
main { max-width: 52rem; margin: 0 auto; padding: 1.5rem 1rem; overflow-wrap: break-word }
h1, h2 { font-family: Charter, Cambria, Georgia, serif; line-height: 1.2; break-after: avoid }
h1 { margin: 0 0 0.6em; font-size: 1.8rem }
h2 { margin: 1.3em 0 0.4em; font-size: 1.2rem }
h3 { margin: 1.2em 0 0.3em; font-size: 1rem }
p, ul, figure { margin: 0.6em 0 }
ul { padding-left: 1.2em }
small, dt, th, figcaption { color: var(--muted); font-size: 0.82rem; font-weight: normal }
pre { margin: 0.2em 0; padding: 0.5em 0.8em; background: var(--wash); white-space: pre-wrap; font-size: 0.82rem }
.table { margin: 0.6em 0; overflow-x: auto }
table { width: 100%; border-collapse: collapse }
th, td { padding: 0.25em 0.5em; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top }
.right { text-align: right; font-variant-numeric: tabular-nums }
td.right { white-space: nowrap }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: 0.6rem; margin: 1rem 0 }
.tiles div { padding: 0.6rem 0.8rem; background: var(--wash); border-radius: 4px }
dd { margin: 0; font-size: 1.35rem; font-weight: 600 }
dd small { display: block }
.intervals { display: grid; grid-template-columns: fit-content(30%) minmax(5rem, 1fr) fit-content(35%); column-gap: 0.8rem; align-items: center }
.intervals small { text-align: center }
svg { width: 100%; height: 1.6rem; stroke: var(--mark); stroke-width: 2; fill: var(--mark) }
.zero { stroke: var(--muted); stroke-width: 1 }
@page { margin: 12mm }
@media print {
  html { font-size: 12.5px }
  body { background: none }
  main { max-width: none; padding: 0 }
}
`;
