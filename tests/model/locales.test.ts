import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fill, matchLanguage } from '../../web/language/catalogue.js';
import { isLoaded, loadLanguage } from '../../web/language/lazy.js';
import { describeError } from '../../web/model/describe-error.js';
import { MazeError } from '../../web/model/errors.js';
import { terms } from '../../web/model/texts/terms/index.js';
import { siteText } from '../../web/page/texts/index.js';

const WEB = new URL('../../web/', import.meta.url);
const folders = [
  ...new Set(
    readdirSync(WEB, { recursive: true }).flatMap(
      (path) => /^(.*)\/(en|zh-Han[st])\.ts$/.exec(path)?.[1] ?? [],
    ),
  ),
];

// Characters that only one script has, in pairs.
const CHARACTERS =
  `这這 个個 们們 为為 开開 关關 闭閉 启啟 发發 数數 点點 终終 节節 径徑 线線 墙牆 宫宮 图圖 来來 时時 间間 会會
  过過 还還 没沒 对對 错錯 误誤 选選 择擇 项項 设設 计計 导導 载載 链鏈 码碼 页頁 浏瀏 览覽 显顯 隐隱 输輸
  长長 宽寬 两兩 从從 动動 态態 则則 规規 权權 价價 级級 层層 块塊 双雙 邻鄰 读讀 写寫 认認 识識 试試 说說 请請
  无無 围圍 达達 远遠 进進 边邊 条條 张張 颜顏 标標 记記 录錄 复複 删刪 储儲 贪貪 广廣 优優 类類 结結 统統
  网網 绘繪 画畫 键鍵 盘盤 缩縮 满滿 该該 应應 实實 现現 测測 验驗 问問 题題 内內 与與 后後 顺順 队隊 扫掃 寻尋`.split(
    /\s+/,
  );

// Mainland words that a character-by-character conversion would leave in the Traditional text.
const MAINLAND_TERMS =
  /(?<!演)算法|函數|鏈接|文件|搜索|默認|設置|導入|導出|加載|保存|粘貼|撤銷|內存|軟件|網絡|信息|視頻|屏幕|鼠標|數組|字符|源代碼|(?<!程式|錯誤)代碼|腳本|二維碼|隊列|遞歸|坐標|支持|用戶|服務器|菜單|文本/;

const placeholders = (message: string) => [...new Set(message.match(/\{\w+\}/g))].sort();
const matching = (catalogue: Record<string, string>, pattern: RegExp) =>
  Object.entries(catalogue).flatMap(
    ([key, message]) => pattern.exec(message)?.map((hit) => `${key}: ${hit}`) ?? [],
  );
const anyOf = (script: 0 | 1) => new RegExp(`[${CHARACTERS.map((pair) => pair[script]).join('')}]`);

test('the catalogues are found', () => {
  expect(folders).toEqual(expect.arrayContaining(['page/texts', 'model/texts/terms', 'model/texts/errors']));
});

describe.each(folders)('%s', async (folder) => {
  const load = (file: string) => import(/* @vite-ignore */ new URL(`${folder}/${file}.ts`, WEB).pathname);
  const [{ en }, { zhHans }, { zhHant }] = await Promise.all(['en', 'zh-Hans', 'zh-Hant'].map(load));

  test.each([
    ['Simplified', zhHans],
    ['Traditional', zhHant],
  ])('%s Chinese has the English keys and placeholders, and no empty text', (_, translation) => {
    expect(Object.keys(translation).sort()).toEqual(Object.keys(en).sort());
    for (const [key, message] of Object.entries<string>(en)) {
      expect(placeholders(translation[key]), key).toEqual(placeholders(message));
      expect(translation[key] === '', key).toBe(message === '');
    }
  });

  test('each script keeps to its own characters and terms', () => {
    expect(matching(zhHant, anyOf(0))).toEqual([]);
    expect(matching(zhHant, MAINLAND_TERMS)).toEqual([]);
    expect(matching(zhHans, anyOf(1))).toEqual([]);
  });
});

test.each([
  ['en-GB', 'en'],
  ['fr', 'en'],
  ['zh', 'zh-Hans'],
  ['zh-CN', 'zh-Hans'],
  ['zh-Hans-HK', 'zh-Hans'],
  ['zh-TW', 'zh-Hant'],
  ['zh-hk', 'zh-Hant'],
])('%s reads %s', (tag, language) => {
  expect(matchLanguage(tag)).toBe(language);
});

test('a value that looks like a placeholder stays as it is', () => {
  expect(fill('{a} and {b}', { a: '{b}', b: '$&' })).toBe('{b} and $&');
});

test('English stands in for a language until it is loaded', async () => {
  const texts = (language) => [
    terms(language)('option.algorithm'),
    siteText(language)('close'),
    describeError(new MazeError('no-start'), language),
  ];
  expect([isLoaded('en'), isLoaded('zh-Hant')]).toEqual([true, false]);
  expect(texts('zh-Hant')).toEqual(texts('en'));
  await loadLanguage('zh-Hant');
  expect([isLoaded('zh-Hans'), isLoaded('zh-Hant')]).toEqual([false, true]);
  for (const text of texts('zh-Hant')) expect(text).toMatch(/^\p{Script=Han}/u);
});
