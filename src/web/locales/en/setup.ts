export const setup = {
  missing: (piece: string): string => `The ${piece} is missing.`,
  tooMany: (piece: string, count: number, most: number): string =>
    `There are ${count} ${piece}s, and a side has only ${most}.`,
  impossible: (piece: string, square: string): string => `A ${piece} can never stand on ${square}.`,
  generalsFace: "The generals face each other on an open file.",
  inCheck: (checked: string, mover: string): string => `${checked} is in check, but it is ${mover}'s turn.`,
};
