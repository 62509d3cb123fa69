export interface Progress {
  /** What is being done, such as "Encoding texts". */
  task: string;
  done: number;
  total: number;
}

export type ReportProgress = (progress: Progress) => void;
