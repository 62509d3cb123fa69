export const EXPORT_FORMATS = ['argkp', 'pairs', 'judgments', 'tasks', 'predictions', 'summary'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
