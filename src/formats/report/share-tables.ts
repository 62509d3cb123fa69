import { counted } from '../../domain/counted.js';
import { type Comparison, differencesOf, differs, type ReportSide, type Share } from '../../domain/report.js';
import { html, type Markup } from './markup.js';
import { describeDifference, interval, percent } from './report-words.js';
import { describeVotes, votesOnSource } from './votes.js';

/** The chart of a side. Each row links to the element `ID-N`, and the unmatched to `ID-rest`. */
export function overviewTable({ entries, unmatched, unmatchedShare }: ReportSide, id: string): Markup {
  const rest = { count: unmatched.length, share: unmatchedShare, lower: null, upper: null };
  const scale = scaleOf(entries);
  const hasCorrected = entries.some(({ corrected }) => corrected);
  const figures = (share: Share): Markup =>
    html`<td class="chart">${share !== rest && bar(share, scale)}</td>
      <td class="number"><b>${percent(share.share)}</b></td>
      <td class="number soft optional">${interval(share)}</td>
      <td class="number">${share.count.toLocaleString('en')}</td>`;
  const rows = entries.map((entry, index) => {
    const { text, corrected } = entry;
    const votes = votesOnSource(entry);
    const correction = corrected && html`<b>${percent(corrected.share)}</b> <small>${interval(corrected)}</small>`;
    return html`<tr>
      <th scope="row" dir="auto">
        <a href="#${id}-${index}">${text}</a>${votes && html`<br /><small class="soft">${describeVotes(votes)}</small>`}
      </th>
      ${figures(entry)}${hasCorrected && html`<td class="number">${correction}</td>`}
    </tr>`;
  });
  return html`<table>
    <thead>
      <tr>
        <th scope="col">Key point</th>
        <th scope="colgroup" colspan="2" class="number">Share</th>
        <th scope="col" class="number optional">95% interval</th>
        <th scope="col" class="number">Count</th>
        ${hasCorrected && html`<th scope="col" class="number">Corrected share</th>`}
      </tr>
    </thead>
    <tbody>
      ${rows}
      <tr class="rest">
        <th scope="row">
          <a href="#${id}-rest"><i>None of these</i></a>
        </th>
        ${figures(rest)}${hasCorrected && html`<td></td>`}
      </tr>
    </tbody>
  </table>`;
}

export function comparisonSection(side: ReportSide, comparison: Comparison): Markup {
  const { attribute, groups, cells } = comparison;
  const scale = scaleOf(cells.flat());
  const findings = differencesOf(side, comparison).map(
    (one) => html`<li><b dir="auto">${one.entry.text}</b><br />${describeDifference(attribute, one)}</li>`,
  );
  const isTested = cells.flat().some(({ pValue }) => pValue !== null);
  const nothing = isTested
    ? 'No group differs from the others by more than chance explains.'
    : 'There are no two groups to compare.';
  const heads = groups.map(
    ({ value, argumentCount, isSmall }) =>
      html`<th scope="col">
        <b dir="auto">${value ?? 'Not given'}</b><br />${counted(argumentCount, 'comment')}${isSmall && ', small'}
      </th>`,
  );
  const rows = side.entries.map(({ text }, row) => {
    const own = cells[row].map((cell) => {
      const direction = differs(cell) && (cell.share! > cell.othersShare! ? ' ▲' : ' ▼');
      return html`<td class="${direction ? 'differs' : ''}">
        <b>${percent(cell.share)}${direction}</b>
        <small>(${cell.count.toLocaleString('en')})</small> ${bar(cell, scale)}<small>${interval(cell)}</small>
      </td>`;
    });
    return html`<tr>
      <th scope="row" dir="auto">${text}</th>
      ${own}
    </tr>`;
  });
  return html`<h3>By ${attribute}</h3>
    ${
      findings.length > 0
        ? html`<ul>
            ${findings}
          </ul>`
        : html`<p>${nothing}</p>`
    }
    <div class="wide" tabindex="0">
      <table>
        <thead>
          <tr>
            <th scope="col">Share (count) and 95% interval</th>
            ${heads}
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
    </div>
    ${groups.some(({ isSmall }) => isSmall) && html`<p class="soft">A small group is worth fewer than 30 answers, so its shares say little.</p>`}`;
}

function scaleOf(shares: readonly Share[]): number {
  return shares.reduce((most, { share, upper }) => Math.max(most, upper ?? share ?? 0), 0.01);
}

function bar({ share, lower, upper }: Share, scale: number): Markup {
  const at = (value: number | null): string => `${((100 * (value ?? 0)) / scale).toFixed(1)}%`;
  const whisker = lower !== null && html`<line x1="${at(lower)}" x2="${at(upper)}" y1="50%" y2="50%" />`;
  return html`<svg aria-hidden="true">
    <rect width="${at(share)}" height="100%" rx="2" />
    ${whisker}
  </svg>`;
}
