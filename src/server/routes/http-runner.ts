import type { FastifyRequest } from 'fastify';
import type { ExecutionResult } from 'graphql';
import type { Validity } from '../../services/access/validity.js';
import { Visit } from '../../services/access/visit.js';
import type { Runner } from '../create-apollo.js';
import type { Operation } from '../execution/operation.js';
import { runOperation } from '../execution/run-operation.js';
import { limitComputing } from '../guards/computing-time.js';
import { checkCost, estimateCost } from '../guards/estimate-cost.js';
import type { Arguments } from '../guards/work-points.js';
import { reportInternal } from '../log.js';
import type { Report } from '../mask-error.js';
import type { ServerParts } from '../server-parts.js';

const LOGGED_NAME_LENGTH = 60;

/** Runs one admitted request's operation: if its token allows it, within the limits, and in its turn. */
export class HttpRunner implements Runner {
  /** Set if the response may be kept. */
  validity: Validity | null = null;

  constructor(
    private readonly parts: ServerParts,
    private readonly request: FastifyRequest,
  ) {}

  readonly report: Report = (error) => reportInternal(this.parts.log, error, this.request.id);

  async run(operation: Operation, variables: { given: Arguments; coerced: Arguments }): Promise<ExecutionResult> {
    const { admission, record, socket } = this.request;
    record.operation = operation.definition.name?.value.slice(0, LOGGED_NAME_LENGTH).replace(/kpg_.*/, '');
    operation.checkAccess(admission.caller);
    const { app, settings } = this.parts;
    const onComputed = operation.isQuery ? limitComputing(socket, settings.computeSeconds) : undefined;
    const visit = new Visit(app, admission, onComputed);
    const cost = estimateCost(operation.fields, variables.coerced, admission.revisions.length);
    record.cost = cost.points;
    checkCost(cost);
    const run = (): Promise<ExecutionResult> =>
      runOperation({
        app: visit.app,
        operation,
        variables: variables.given,
        firstLook: visit,
        isLimited: true,
      });
    const result = await this.parts.lanes.run(cost.lane, run, () => socket.destroyed);
    if (operation.isQuery && !result.errors) this.validity = visit.validity();
    return result;
  }
}
