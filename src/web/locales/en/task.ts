export const task = { failed: (cause: string) => `This could not be finished: ${cause}` };
