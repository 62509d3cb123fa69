import { html } from './markup.js';

export const REPORT_STYLE = html`<style>
  :root {
    color-scheme: light dark;
    --ink: #1c2128;
    --soft: #565f6b;
    --paper: #fff;
    --wash: #f3f5f8;
    --line: #d9dee5;
    --bar: #3b6fd4;
    --mark: #fff0b3;
    --grey: #9aa3af;
  }
  @media screen and (prefers-color-scheme: dark) {
    :root {
      --ink: #e7eaee;
      --soft: #a3acb8;
      --paper: #14171c;
      --wash: #1e232b;
      --line: #333b46;
      --bar: #6f9cf5;
      --mark: #554913;
      --grey: #66707d;
    }
  }
  body {
    max-width: 54rem;
    margin: 0 auto;
    padding: 2rem 1rem 4rem;
    font:
      1rem/1.5 system-ui,
      sans-serif;
    color: var(--ink);
    background: var(--paper);
    overflow-wrap: break-word;
    print-color-adjust: exact;
  }
  h1 {
    font-size: 1.9rem;
    line-height: 1.2;
    margin: 0 0 0.5rem;
  }
  h2 {
    font-size: 1.45rem;
    line-height: 1.25;
    margin: 3rem 0 0.5rem;
  }
  h3 {
    font-size: 1.15rem;
    margin: 2.5rem 0 0.5rem;
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
  h4 {
    font-size: 1rem;
    margin: 1.75rem 0 0.1rem;
  }
  a {
    color: inherit;
    text-decoration-color: var(--grey);
  }
  table a:not(:hover) {
    text-decoration: none;
  }
  p {
    margin: 0.4rem 0;
  }
  small,
  .soft {
    color: var(--soft);
    font-size: 0.875rem;
    font-weight: normal;
  }
  .warning {
    padding: 0.5rem 0.75rem;
    background: var(--mark);
    border-radius: 4px;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    margin: 1rem 0;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.45rem 0.5rem;
    border-bottom: 1px solid var(--line);
    text-align: start;
    font-weight: normal;
  }
  th:first-child {
    padding-left: 0;
  }
  thead th {
    color: var(--soft);
    font-size: 0.8rem;
    vertical-align: bottom;
  }
  thead b {
    color: var(--ink);
    font-size: 0.9rem;
  }
  .number {
    text-align: end;
    white-space: nowrap;
  }
  .chart {
    width: 28%;
    min-width: 3rem;
  }
  .wide {
    overflow-x: auto;
  }
  .wide th:first-child {
    min-width: 11rem;
  }
  .wide td {
    min-width: 4.5rem;
    white-space: nowrap;
  }
  .differs {
    background: var(--mark);
  }
  svg {
    display: block;
    width: 100%;
    height: 1rem;
    overflow: visible;
  }
  .wide svg {
    height: 0.6rem;
  }
  rect {
    fill: var(--bar);
  }
  line {
    stroke: var(--ink);
    stroke-width: 1.5;
  }
  ul.quotes {
    list-style: none;
    margin: 0.5rem 0;
    padding: 0;
  }
  .quotes li {
    margin: 0.4rem 0;
    padding: 0.4rem 0.75rem;
    background: var(--wash);
    border-radius: 4px;
  }
  .quotes span {
    white-space: pre-line;
  }
  mark {
    background: var(--mark);
    color: inherit;
  }
  summary {
    cursor: pointer;
    color: var(--soft);
    font-size: 0.875rem;
  }
  tr,
  li {
    break-inside: avoid;
  }
  h2,
  h3,
  h4 {
    break-after: avoid;
  }
  @media (max-width: 36rem) {
    body {
      font-size: 0.93rem;
    }
    .optional {
      display: none;
    }
    .chart {
      width: 18%;
    }
  }
</style>`;
