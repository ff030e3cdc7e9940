export const zhHant = { close: '關閉' };
