import { Ctx, Query, Resolver, Root } from 'type-graphql';
import { Selection } from '../../schema/matching/matcher.js';
import * as types from '../../schema/matching/model.js';
import type { Model } from '../../services/prediction/model-catalog.js';
import type { Context } from '../context.js';
import { Resolves } from '../decorators.js';

@Resolver(() => types.Model)
export class ModelResolver {
  @Query(() => [types.Model], { description: 'The models that a `MatcherInput` can name. Listing them loads none.' })
  models(@Ctx() { reading }: Context): Promise<readonly Model[]> {
    return reading.app.models.list();
  }

  @Resolves(() => Boolean, 'Whether it is used where no model is named.')
  isDefault(@Ctx() { reading }: Context, @Root() model: Model): boolean {
    return model.name === reading.app.models.defaultName;
  }

  @Resolves(() => [Selection], 'Its tuned thresholds for each policy.')
  selections(@Root() model: Model): Selection[] {
    return Object.values(model.selections);
  }
}
