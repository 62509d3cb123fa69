/* global document, GraphiQL, React, ReactDOM */
import { EXAMPLES } from './examples.js';

ReactDOM.createRoot(document.getElementById('graphiql')).render(
  React.createElement(GraphiQL, {
    fetcher: GraphiQL.createFetcher({ url: '/graphql', enableIncrementalDelivery: false }),
    defaultTabs: EXAMPLES.map((query) => ({ query })),
  }),
);
