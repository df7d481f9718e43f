/** How long work tells its caller what is going on. The command line sends both to stderr. */
export interface Reporting {
  onWarning?: (message: string) => void;
  onProgress?: (progress: Progress) => void;
}

export interface Progress {
  /** What is being done, such as `training`. */
  task: string;
  done: number;
  /** Null when unknown. */
  total: number | null;
}
