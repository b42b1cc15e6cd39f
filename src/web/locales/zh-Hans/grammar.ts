export const figure = (count: number | bigint): string => count.toLocaleString("zh-Hans");
