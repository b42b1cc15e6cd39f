/** The user's own engines. */
export const engines = {
  own: "Qiju",
  reviewWith: "Review with",
  reviewedBy: (name: string): string => `Reviewed by ${name}`,
  restarted: (fault: string): string => `${fault} It is being started again.`,
  faults: {
    start: (name: string): string => `${name} does not start.`,
    crash: (name: string): string => `${name} crashed.`,
    hang: (name: string): string => `${name} stopped answering.`,
    move: (name: string): string => `${name} answered with no legal move.`,
    score: (name: string): string => `${name} gives no scores.`,
    request: (name: string): string => `${name} cannot search this game.`,
    unknown: (name: string): string =>
      `${name} is out of reach. It needs “qiju serve --engine” to be running.`,
  },
};
