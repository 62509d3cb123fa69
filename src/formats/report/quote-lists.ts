import { counted } from '../../domain/counted.js';
import { isDerivedKey } from '../../domain/derived-keys.js';
import type { ReportEntry, ReportQuote, ReportSide } from '../../domain/report.js';
import type { Snapshot, SnapshotComment } from '../../domain/snapshot.js';
import { foldText } from '../../domain/text.js';
import { isCloseCall } from './close-calls.js';
import { html, type Markup } from './markup.js';
import { percent } from './report-words.js';
import { describeVotes, mostAgreedFirst, votesOf } from './votes.js';

const SHOWN = 3;
/** Of one list, so that a browser can open the report of 100,000 comments, or of very long ones. */
const LISTED = { comments: 1000, characters: 300_000 };

export function entrySection(entry: ReportEntry, snapshot: Snapshot, id: string): Markup {
  const { text, mergedTexts, quotes, count, share } = entry;
  const closeCalls = quotes.filter((quote) => isCloseCall(quote, snapshot)).length;
  const toItem = (quote: ReportQuote): Markup => quoteItem(quote, isCloseCall(quote, snapshot));
  // The comment that a key point was taken from adds nothing to it.
  const seen = new Set([text, ...mergedTexts].map(foldText));
  const shown: ReportQuote[] = [];
  for (const quote of quotes) {
    if (shown.length === SHOWN) break;
    if (seen.size < seen.add(foldText(quote.span.text)).size) shown.push(quote);
  }
  return html`<h4 id="${id}" dir="auto">${text}</h4>
    <p class="soft">
      ${percent(share)}, ${counted(count, 'comment')}${closeCalls > 0 && `, with ${counted(closeCalls, 'close call')}`}.
      ${mergedTexts.length > 0 && `Includes: ${mergedTexts.map((merged) => `“${merged}”`).join(', ')}.`}
    </p>
    ${quoteList(shown, toItem)}${count > shown.length && wholeList(quotes, toItem)}`;
}

export function restSection(side: ReportSide, id: string): Markup {
  const { unmatchedShare, nonAnswers } = side;
  const unmatched = mostAgreedFirst(side.unmatched);
  const size = `${percent(unmatchedShare)}, ${counted(unmatched.length, 'comment')}.`;
  const rest = html`<h3 id="${id}">None of these</h3>
    <p class="soft">${size} ${unmatched.length > 0 && 'They may make points that the key points miss.'}</p>
    ${quoteList(unmatched.slice(0, SHOWN), commentItem)}${unmatched.length > SHOWN && wholeList(unmatched, commentItem)}`;
  if (nonAnswers.length === 0) return rest;
  return html`${rest}
    <h3>No answer</h3>
    <p class="soft">${counted(nonAnswers.length, 'answer')} of nothing or “n/a”, which no share counts.</p>
    ${wholeList(nonAnswers, commentItem)}`;
}

function wholeList<Item extends ReportQuote | SnapshotComment>(
  items: readonly Item[],
  toItem: (item: Item) => Markup,
): Markup {
  let [count, characters] = [0, 0];
  while (count < Math.min(items.length, LISTED.comments) && characters < LISTED.characters) {
    const item: ReportQuote | SnapshotComment = items[count++];
    characters += ('comment' in item ? item.comment : item).text.length;
  }
  const cut = `These are the first ${count.toLocaleString('en')}. matches.csv has them all.`;
  return html`<details>
    <summary>${items.length === 1 ? 'Show it' : `Show all ${items.length.toLocaleString('en')}`}</summary>
    ${quoteList(items.slice(0, count), toItem)}${items.length > count && html`<p class="soft">${cut}</p>`}
  </details>`;
}

function quoteList<Item>(items: readonly Item[], toItem: (item: Item) => Markup): Markup | false {
  return (
    items.length > 0 &&
    html`<ul class="quotes">
      ${items.map((item) => toItem(item))}
    </ul>`
  );
}

function quoteItem({ comment, span, corrected }: ReportQuote, isClose: boolean): Markup {
  const { text } = comment;
  const marked = html`${text.slice(0, span.start)}<mark>${span.text}</mark>${text.slice(span.end)}`;
  return item(comment, span.text === text ? text : marked, corrected ? 'matched by a person' : isClose && 'close call');
}

function commentItem(comment: SnapshotComment): Markup {
  return item(comment, comment.text, false);
}

function item(comment: SnapshotComment, text: Markup | string, remark: string | false): Markup {
  const votes = votesOf(comment);
  const source = [!isDerivedKey(comment.key) && `#${comment.key}`, votes && describeVotes(votes), remark]
    .filter(Boolean)
    .join(', ');
  return html`<li dir="auto">
    <span>${text}</span> <small><bdi>${source}</bdi></small>
  </li>`;
}
