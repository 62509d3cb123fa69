import { counted } from '../../domain/counted.js';
import type { Report, ReportSide } from '../../domain/report.js';
import { type Steps } from '../../domain/steps.js';
import { html, type Markup } from './markup.js';
import { entrySection, restSection } from './quote-lists.js';
import { REPORT_STYLE } from './report-style.js';
import { describeBase, describeFilter, describeSource, sideTitle } from './report-words.js';
import { comparisonSection, overviewTable } from './share-tables.js';
import { votesOf } from './votes.js';

/** One page that needs no other file, and can neither run a script nor fetch anything. */
export function* reportPage({ dataset, pin, filter, sides }: Report): Steps<string> {
  const sections: Markup[] = [];
  for (const [index, side] of sides.entries()) {
    sections.push(yield* sideSection(side, `side-${index}`));
    yield;
  }
  const comments = sides.reduce((sum, { snapshot }) => sum + snapshot.comments.length, 0);
  const sources = [...new Set(sides.map(({ snapshot }) => describeSource(snapshot)))].join('; ');
  const contents = sides.map(
    ({ snapshot }, index) => html`<li dir="auto"><a href="#side-${index}">${sideTitle(snapshot)}</a></li>`,
  );
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Key points of ${dataset}</title>
        ${REPORT_STYLE}
      </head>
      <body>
        <main>
          <h1>Key points of ${dataset}</h1>
          <p class="soft">
            ${counted(comments, 'comment')}${filter.length > 0 && `, only those where ${describeFilter(filter)}`}.
            Counted by ${sources}. ${pin !== null && `Pinned as “${pin}”.`}
          </p>
          ${
            sides.length > 1 &&
            html`<nav aria-label="Contents">
              <ul>
                ${contents}
              </ul>
            </nav>`
          }
          ${sections}${methodSection(sides)}
        </main>
      </body>
    </html>`.source;
}

function* sideSection(side: ReportSide, id: string): Steps<Markup> {
  const { snapshot, entries, comparisons, warnings } = side;
  const { sample } = snapshot;
  const coded = Math.max(0, ...entries.map(({ corrected }) => corrected?.codedCount ?? 0));
  const correction =
    sample && `Corrected shares rest on ${counted(coded, 'coded comment')} of the random sample “${sample.name}”.`;
  const entrySections: Markup[] = [];
  for (const [index, entry] of entries.entries()) {
    yield;
    entrySections.push(entrySection(entry, snapshot, `${id}-${index}`));
  }
  return html`<section>
    <h2 id="${id}" dir="auto">${sideTitle(snapshot)}</h2>
    <p class="soft">
      ${describeBase(side)} A comment can make several points.
      ${snapshot.model && 'A model did the counting, so read the comments behind a count before you quote it.'}
      ${correction}
    </p>
    ${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}${overviewTable(side, id)}
    ${comparisons.map((comparison) => comparisonSection(side, comparison))}
    ${entries.length > 0 && html`<h3>In their words</h3>`} ${entrySections}${restSection(side, `${id}-rest`)}
  </section>`;
}

function methodSection(sides: readonly ReportSide[]): Markup {
  const any = (test: (side: ReportSide) => unknown): boolean => sides.some(test);
  const paragraphs = [
    'A count is of comments, and not of people or of agreement. Each comment counts once for each key point that it matches.',
    any(({ snapshot }) => snapshot.comments.some(votesOf)) &&
      'Votes show how many participants agreed with a comment. Those under a key point are on the comment that it was taken from. A point that only one comment makes can have wide support, so the comments under “None of these” come with the most agreed first.',
    any(({ snapshot }) => snapshot.model) &&
      'A language model did the matching, and it makes mistakes. Where a comment has several sentences, the one that matched is highlighted. A close call is a match that only just passed, and the likeliest to be wrong.',
    any(({ snapshot }) => snapshot.model && snapshot.stance === 'NONE') &&
      'The model sees the subject of a comment better than its position, so a count can include comments that disagree with the key point.',
    "Intervals are Wilson's. They show how far a share could move if the comments were a random sample of a larger population, and do not cover mistakes in the matching.",
    any(({ snapshot }) => snapshot.sample) &&
      'A corrected share estimates what the person who coded the sample would find in all of these comments (prediction-powered inference). Its 95% interval does cover the mistakes of the model.',
    any(({ isWeighted }) => isWeighted) && 'Shares, intervals and tests use the survey weights. Counts do not.',
    any(({ comparisons }) => comparisons.length) &&
      "Each group is compared with all the others by Fisher's exact test. ▲ and ▼ mark a difference at the 5% level, after Holm's correction for all the tests of its table.",
  ];
  return html`<section>
    <h2>How to read this</h2>
    ${paragraphs.map((text) => text && html`<p>${text}</p>`)}
    <p class="soft">Made with kpgraph, by key point analysis (Bar-Haim et al., ACL 2020).</p>
  </section>`;
}
