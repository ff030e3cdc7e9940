// From an answer about a graph to the lists of names that it may mean.
import { notInEncoding } from '../../../formats/encodings.js';
import { excerpt, withoutFence } from '../../../formats/source.js';
import { MazeError } from '../../../model/errors.js';
import { quote } from '../../../model/validate.js';
import { answerError, checkAnswerSize } from '../errors.js';
import { NO_PATH } from '../read/headings.js';
import type { Wanted } from '../read/written.js';
import type { Assumption, GraphAnswer } from '../types.js';
import { type Mention, mentionsIn } from './mentions.js';
import { tokensByLine } from './table.js';
import { foldNames, Lexicon } from './tokens.js';

/** All that the reader knows of the question. It runs no search. */
export type NameSetting = {
  wanted: Wanted;
  names: readonly string[];
  start: string;
  goals: ReadonlySet<string>;
  /** The search begins again at the start, round after round. */
  hasRounds: boolean;
};

/** With a `doubt`, the text does not say which of the lists it means. */
export type NameLists = { lists: { names: string[]; assumed: Assumption[] }[]; doubt?: MazeError };

/** The mentions under the heading that fits the question best. */
function answerAmong(all: Mention[], { wanted }: NameSetting): Mention[] {
  // "Start: S" names an end, which the list may have too.
  const listed = new Set(all.flatMap(({ text, isCaptioned }) => (isCaptioned ? [] : text)));
  const mentions = all.filter(({ text, isCaptioned }) => !isCaptioned || !listed.has(text));
  const tiers =
    wanted === 'path'
      ? [['path'], [undefined], ['steps'], ['closed']]
      : [['steps', undefined], ['closed'], ['path']];
  const under = tiers.map((topics: unknown[]) => mentions.filter(({ topic }) => topics.includes(topic)));
  return under.find((tier) => tier.length > 0) ?? [];
}

/** Cut at the firmest gaps. */
function groupsOf(mentions: Mention[]): Mention[][] {
  const firmest = mentions.slice(1).reduce((most, { gap }) => Math.max(most, gap), 0);
  const groups: Mention[][] = [];
  for (const mention of mentions) {
    if (groups.length === 0 || mention.gap >= firmest) groups.push([]);
    groups[groups.length - 1].push(mention);
  }
  return groups;
}

const lastOf = (group: Mention[]) => group[group.length - 1];

/** Groups of names may be a list that runs over several lines, or rows with parents, or a path for each step. */
function readingsOf(mentions: Mention[], { wanted, start, hasRounds }: NameSetting, hasNumbers: boolean) {
  const groups = groupsOf(mentions);
  const wide = groups.filter((group) => group.length > 1).length;
  const [firsts, lasts] = [groups.map(([first]) => first), groups.map(lastOf)];
  if (wide === 0) return [mentions];
  const isChain = firsts.slice(1).every(({ text }, at) => text === lasts[at].text);
  if (wanted === 'path' && isChain && wide === groups.length)
    return [[firsts[0], ...groups.flatMap((group) => group.slice(1))]];
  if (wanted === 'steps' && groups.length > 1) {
    const alone = groups.filter((group) => group.length === 1 && group[0].text === start).length;
    const areFromStart = firsts.every(({ text }) => text === start);
    if (areFromStart && hasRounds) return [alone > 1 && groups.at(-1)?.length !== 1 ? lasts : mentions];
    if (areFromStart && groups[0].length === 1) return [lasts];
  }
  const repeats = new Set(mentions.map(({ text }) => text)).size < mentions.length;
  return repeats || hasNumbers ? [mentions, firsts, lasts] : [mentions];
}

function readWith(text: string, setting: NameSetting, lexicon: Lexicon): NameLists {
  const all = mentionsIn(tokensByLine(text, setting.wanted, lexicon), lexicon, setting);
  const mentions = answerAmong(all, setting);
  checkAnswerSize(mentions.length);
  if (mentions.length === 0 && (all.length > 0 || /\d/.test(text)))
    throw answerError('no-names', { text: excerpt(text.trim()) });
  const readings = readingsOf(mentions, setting, lexicon.hasNumbers);
  // A column that does not begin at the start would be right only by chance.
  const whole = readings.filter(
    (reading, place) =>
      reading.every(({ kind }) => kind === 'name') && (place === 0 || reading[0].text === setting.start),
  );
  const unknown = readings[0].find(({ kind }) => kind !== 'name');
  if (unknown && whole.length === 0) throw lexicon.unknown(unknown);
  const lists = whole.map((reading) => ({
    names: reading.map((mention) => mention.text),
    assumed: reading.length < all.length ? ['skipped' as const] : [],
  }));
  return {
    lists,
    doubt: readings.length > 1 ? answerError('name-columns', { line: mentions[0].line }) : undefined,
  };
}

/** As in "No path from S to G". */
const namesOnlyEnds = (text: string, { names, start, goals }: NameSetting) =>
  new Lexicon(names, start, false)
    .tokensOf(text, 1)
    .every(({ kind, text: name }) => kind !== 'name' || name === start || goals.has(name));

function readText(given: string, setting: NameSetting): NameLists {
  checkAnswerSize(0, given.length);
  if (given.includes('\0')) throw notInEncoding();
  const folded = withoutFence(foldNames(given));
  const [none] = NO_PATH.exec(folded) ?? [];
  const text = none ? folded.replace(none, '') : folded;
  if (
    none &&
    setting.wanted === 'path' &&
    !/shorter|cheaper|better|other|更/i.test(none) &&
    namesOnlyEnds(text, setting)
  )
    return { lists: [{ names: [], assumed: [] }] };
  const read = (ignoresCase: boolean) =>
    readWith(text, setting, new Lexicon(setting.names, setting.start, ignoresCase));
  try {
    return read(false);
  } catch (error) {
    // Capitals count for as long as they can: beside a node G, g is a score.
    if (error instanceof MazeError && error.code === 'unknown-name') return read(true);
    throw error;
  }
}

/** Throws a MazeError for what it cannot account for. The names of an array are left for the judge to look up. */
export function readNames(answer: GraphAnswer, setting: NameSetting): NameLists {
  if (typeof answer === 'string') return readText(answer, setting);
  if (!Array.isArray(answer)) throw answerError('bad-names', { value: quote(answer) });
  checkAnswerSize(answer.length);
  const names = Array.from(answer, (name) => (typeof name === 'number' ? String(name) : name));
  return { lists: [{ names, assumed: [] }] };
}
