import type { Translation } from '../../../../language/catalogue.js';
import type { en } from './en.js';

export const zhHans: Translation<typeof en> = {
  title: '给程序评分',
  drop: '把全班的文件夹或 zip 拖到这里。其中每个文件或文件夹是一名学生。',
  openZip: '打开 zip 或文件…',
  openFolder: '打开文件夹…',
  terrain: '带地形代价的迷宫',
  rules: '全班统一的规则',
  seed: '迷宫的种子',
  encoding: '不是 UTF-8 的名称和文件',
  inferred: '自动',
  reading: '正在读取文件…',
  downloading: '正在下载运行环境…',
  progress: '已评 {done} / {count} 份',
  tally: '{name}：{progress}，{passing} 份通过。',
  continue: '继续',
  again: '按新规则重新评分',
  saveSheet: '保存成绩表',
  saveFeedback: '保存反馈',
  feedback: '反馈',
  waiting: '等待中',
  feedbackOf: '给 {student} 的反馈',
  kept: '程序和成绩只保存在这个浏览器里，不会发往别处。',
  cannotKeep: '这个浏览器无法保存成绩，刷新后会丢失。',
  forget: '清除这个班',
  files: '所选文件',
};
