import { KpgraphError, quote } from '../../domain/errors.js';
import { type BuiltInModels, openBuiltInModels } from '../../matching/built-in-models.js';
import type { Model } from '../../matching/model.js';
import type { ModelSources } from '../../neural/obtain-model.js';

export type { Model };

/** The models that can be asked for by name. */
export class ModelCatalog {
  private readonly builtIn: BuiltInModels;

  constructor(sources: ModelSources) {
    this.builtIn = openBuiltInModels(sources);
  }

  get defaultName(): string {
    return this.builtIn.defaultModel.name;
  }

  list(): Promise<readonly Model[]> {
    return Promise.resolve(this.builtIn.models);
  }

  async find(name: string): Promise<Model> {
    const models = await this.list();
    const model = models.find((known) => known.name === name);
    if (model) return model;
    const names = models.map((known) => known.name).join(', ');
    throw new KpgraphError('NOT_FOUND', `There is no model named ${quote(name)}. The models are: ${names}.`);
  }

  close(): Promise<void> {
    return this.builtIn.close();
  }
}
