export const PAPERS = { a4: { widthMm: 210, heightMm: 297 }, letter: { widthMm: 215.9, heightMm: 279.4 } };

export type Paper = keyof typeof PAPERS;

const MARGIN_MM = 13;
/** Left free at the foot of a page of diagrams, for printers and browsers that widen the margins. */
const SLACK_MM = 6;
const ROWS = 3;

export function columnsFor(perPage: number): number {
  return Math.ceil(perPage / ROWS);
}

export function pageRule(paper: Paper): string {
  return `@page { size: ${paper}; margin: ${MARGIN_MM}mm; }`;
}

/** Nothing relies on a background, which browsers leave out of print. */
export function styleFor(paper: Paper): string {
  const { widthMm, heightMm } = PAPERS[paper];
  const innerMm = Math.floor(heightMm - 2 * MARGIN_MM - SLACK_MM);
  return `
* { box-sizing: border-box; margin: 0; }
.shapes { position: absolute; width: 0; height: 0; }
.sheet { color: #000; font: 10pt/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
.sheet + .sheet { break-before: page; }
header { display: flex; align-items: baseline; gap: 5mm; margin-bottom: 3mm; padding-bottom: 1mm; border-bottom: 0.4mm solid; }
h2 { flex: 1; min-width: 0; font-size: 13pt; }
figure { break-inside: avoid; }
.diagram { display: block; }
.questions { display: flex; flex-direction: column; height: ${innerMm}mm; break-inside: avoid; }
.questions header > * { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
.name::after { content: ""; display: inline-block; width: 40mm; margin-left: 2mm; border-bottom: 0.2mm dotted; }
.grid { display: grid; flex: 1; min-height: 0; gap: 3mm 4mm; grid-template-rows: repeat(${ROWS}, minmax(0, 1fr)); }
${[2, 3, 4].map((n) => `.across-${n} { grid-template-columns: repeat(${n}, minmax(0, 1fr)); }`).join("\n")}
.grid figure { display: flex; flex-direction: column; font-size: 9pt; line-height: 1.3; }
.grid .diagram { flex: 0 1 auto; width: 100%; min-height: 0; }
.grid figcaption { display: flex; flex: 1 0 auto; flex-direction: column; padding: 0 2.5mm; }
.side { display: inline-block; width: 2.8mm; height: 2.8mm; border: 0.3mm solid; border-radius: 50%; vertical-align: -0.3mm; }
.side.black { border-width: 1.4mm; }
.caption { display: -webkit-box; height: 2.6em; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
.rule { height: 4mm; border-bottom: 0.2mm dotted; }
.across-4 .rule { height: 7mm; }
.across-2 figure { flex-direction: row; }
.across-2 .diagram { flex: none; width: 69%; }
.across-2 figcaption { flex: 1; min-width: 0; padding: 6mm 0; }
.across-2 .caption { height: auto; max-height: 10.4em; -webkit-line-clamp: 8; }
.across-2 .rule { margin-top: auto; }
.columns { padding: 0; column-count: 2; column-gap: 8mm; }
.move { white-space: nowrap; }
.main { font-weight: 600; }
.comment { white-space: pre-line; }
.answers li { margin: 0 0 1.5mm 11mm; }
.answers li::marker { font-weight: 700; }
.answers .main { font-weight: 400; }
.details { margin-bottom: 3mm; }
.game figure { padding: 2mm 0 3mm; font-size: 9pt; text-align: center; }
.game .diagram { width: 56mm; max-width: 100%; margin: auto; }
@media screen {
  .sheet { max-width: ${widthMm}mm; margin: 0 auto 4mm; padding: min(${MARGIN_MM}mm, 4%); background: #fff; box-shadow: 0 0 2mm #0005; }
  .questions { height: auto; }
  .grid { grid-template-rows: none; }
}
@media screen and (max-width: 600px) {
  .grid { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  .across-2 { grid-template-columns: minmax(0, 1fr); }
  .columns { column-count: 1; }
  .name { display: none; }
}
`;
}
