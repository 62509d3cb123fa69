export const EXAMPLES = [
  `# Which key points does each side make, by people's labels?
# Press Ctrl-Enter to run. "sample" is synthetic, and comes with npm start.
query Summary {
  dataset(name: "sample") {
    topic(text: "Cities should make public transport free") {
      sides {
        stance
        labeledSummary {
          argumentCount
          coverage
          entries {
            keyPoint { text }
            count
            share
            arguments(first: 2) { nodes { text } }
          }
        }
      }
    }
  }
}
`,
  `# The same by a model. Its first use downloads it; "tfidf" needs no download.
query Predicted {
  dataset(name: "sample") {
    topic(text: "Cities should make public transport free") {
      side(stance: PRO) {
        predictedSummary(matcher: { model: "minilm" }) {
          entries {
            keyPoint { text }
            count
            arguments(first: 2) { nodes { text } }
          }
          unmatched { totalCount }
        }
      }
    }
  }
}
`,
  `# Any texts against any key points. Nothing is stored.
query Match {
  match(
    arguments: ["My wages barely cover the bus to work."]
    keyPoints: ["Fares burden people on low incomes", "Fewer cars mean cleaner air"]
    matcher: { model: "minilm" }
  ) {
    keyPoints { text score selected }
  }
}
`,
  `# Whom can I trust, and how well did they agree? These judgments are simulated.
query Quality {
  dataset(name: "sample") {
    qualityControl {
      validJudgments
      exclusions { reason judgments }
    }
    agreement {
      fleissKappa { value interval { lower upper } }
      krippendorffAlpha { value }
    }
    annotators {
      nodes {
        key
        quality { kappa { value } stanceErrorRate exclusion }
      }
    }
  }
}
`,
  `# What changes if half of the votes make a match?
query Compare {
  dataset(name: "sample") {
    compareProtocols(after: { matchShare: 0.5 }) {
      categoryTransitions { before after count }
      pairs(first: 5) {
        nodes { argument { text } keyPoint { text } before after }
      }
    }
  }
}
`,
  `# The arguments on which annotators were split, and one district's answers.
query Filter {
  dataset(name: "sample") {
    ambiguous: arguments(filter: { category: AMBIGUOUS }, first: 3) {
      totalCount
      nodes {
        text
        label { noneVotes pairs { keyPoint { text } votes } }
      }
    }
    riverside: arguments(filter: { attributes: [{ name: "district", value: "Riverside" }] }, first: 3) {
      totalCount
      nodes { text }
    }
  }
}
`,
];
