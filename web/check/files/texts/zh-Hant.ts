import type { Translation } from '../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {
  undeclared: '{file} 不是 UTF-8 文字。請另存為 UTF-8，或在第一行註明編碼，例如「# coding: big5」。',
  'not-in-encoding': '{file} 不是 {detail} 文字。請另存為 UTF-8。',
  'not-as-declared': '{file} 宣告的編碼是 {detail}，實際卻不是。請更正「coding」那一行，或以該編碼儲存。',
  'unknown-coding': '{file} 宣告了無法辨識的編碼：{detail}。請刪去那一行，並另存為 UTF-8。',
  'not-source': '{file} 是文書檔或壓縮檔，不是原始碼。',
  'not-program': '{file} 不是 .py、.ipynb、.js、.c 或 .cpp 檔案。',
  'not-notebook': '{file} 不是 Jupyter 能開啟的筆記本。請重新儲存或下載。',
  'other-kernel': '{file} 不是 Python 筆記本。請把程式碼複製到該語言的原始檔中。',
  unreadable: '無法讀取 {file}。',
  'too-large': '{file} 超過了 {detail} MB。',
  'too-many': '一個程式最多只能帶 {detail} 個其他檔案，{file} 超出了這個數目。',
};
