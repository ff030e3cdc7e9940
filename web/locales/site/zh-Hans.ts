export const zhHans = { close: '关闭' };
