import type { Translation } from '../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHans: Translation<typeof en> = {
  undeclared: '{file} 不是 UTF-8 文本。请另存为 UTF-8，或在第一行注明编码，例如“# coding: gbk”。',
  'not-in-encoding': '{file} 不是 {detail} 文本。请另存为 UTF-8。',
  'not-as-declared': '{file} 声明的编码是 {detail}，实际却不是。请改正“coding”那一行，或按该编码保存。',
  'unknown-coding': '{file} 声明了无法识别的编码：{detail}。请删去那一行，并另存为 UTF-8。',
  'not-source': '{file} 是文档或压缩包，不是源代码。',
  'not-program': '{file} 不是 .py、.ipynb、.js、.c 或 .cpp 文件。',
  'not-notebook': '{file} 不是 Jupyter 能打开的笔记本。请重新保存或下载。',
  'other-kernel': '{file} 不是 Python 笔记本。请把代码复制到该语言的源文件中。',
  unreadable: '无法读取 {file}。',
  'too-large': '{file} 超过了 {detail} MB。',
  'too-many': '一个程序最多只能带 {detail} 个其他文件，{file} 超出了这个数目。',
};
