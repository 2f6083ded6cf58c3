export const EXIT = { done: 0, finding: 1, badInput: 2, incomplete: 3 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];
