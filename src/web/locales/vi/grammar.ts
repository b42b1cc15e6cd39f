export const figure = (count: number | bigint): string => count.toLocaleString("vi");
