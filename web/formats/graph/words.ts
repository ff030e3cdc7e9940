// The words by which people name the parts of a graph, as labels, columns, keys and variables.
import type { EdgeWays } from './ways.js';

const anyOf = (words: string) => new RegExp(`^(?:${words.replaceAll(' ', '|')})$`, 'i');

export const GRAPH_WORDS = {
  start: anyOf('(?:start|source|src|initial|origin)_?(?:node|city|state|vertex)? 起[点點] 初始[状狀][态態]'),
  goal: anyOf(
    '(?:goal|target|end|dest|destination|stop)_?(?:node|city|state|vertex)?s? [终終][点點] 目[标標]',
  ),
  h: anyOf(
    'h h_?(?:n|dist|table|values?|scores?|costs?|map|\\d) \\w*(?:heuri|estimat|sld|straight)\\w* [启啟][发發].{0,3} 估[计計价價]值?',
  ),
  at: anyOf('at xy pos \\w*(?:position|coord|location)\\w* [坐座][标標] 位置'),
  nodes: anyOf('nodes? vertices cities names labels node_?names [节節结結顶頂][点點]'),
  edges: anyOf('edges links roads graph [边邊]'),
  from: anyOf('from source src start origin u (?:node|city|城市|[节節][点點])_?[1a] 起[点點]'),
  to: anyOf(
    'to target dst dest destination end v (?:node|city|城市|[节節][点點])_?[2b] node neighbou?r [终終][点點]',
  ),
  cost: anyOf('cost weight w dist distance length km 代[价價] [权權][重值]? 距[离離] 成本'),
};

export type GraphWord = keyof typeof GRAPH_WORDS;

export const wordAmong = <Word extends GraphWord>(text: string, ...words: Word[]): Word | undefined =>
  words.find((word) => GRAPH_WORDS[word].test(text));

export const waysInWord = (word: string): EdgeWays | undefined =>
  /^(?:undirected|[无無]向[图圖]?)$/i.test(word)
    ? 'both-ways'
    : /^(?:directed|有向[图圖]?)$/i.test(word)
      ? 'one-way'
      : undefined;
