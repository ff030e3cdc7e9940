import type { Translation } from '../../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHant: Translation<typeof en> = {
  title: '替程式評分',
  drop: '把全班的資料夾或 zip 拖到這裡。其中每個檔案或資料夾是一名學生。',
  openZip: '開啟 zip 或檔案…',
  openFolder: '開啟資料夾…',
  terrain: '帶地形成本的迷宮',
  rules: '全班統一的規則',
  seed: '迷宮的種子',
  encoding: '不是 UTF-8 的名稱和檔案',
  inferred: '自動',
  reading: '正在讀取檔案…',
  downloading: '正在下載執行環境…',
  progress: '已評 {done} / {count} 份',
  tally: '{name}：{progress}，{passing} 份通過。',
  continue: '繼續',
  again: '依新規則重新評分',
  saveSheet: '儲存成績表',
  saveFeedback: '儲存回饋',
  feedback: '回饋',
  waiting: '等待中',
  feedbackOf: '給 {student} 的回饋',
  kept: '程式和成績只儲存在這個瀏覽器裡，不會傳往別處。',
  cannotKeep: '這個瀏覽器無法儲存成績，重新整理後會遺失。',
  forget: '清除這個班',
  files: '所選檔案',
};
