// What a name or a custom property says about movement. Tiled leaves both to each game, so these are the usual words.
import { type Part, partsIn, word } from './document.js';

/**
 * `floor` only says that something bars nothing; `walkable` says too that where it is missing there is no floor.
 * `partly` bars some moves, as a one-way tile does, which no cell of a maze can.
 */
export type Passage = 'wall' | 'floor' | 'walkable' | 'partly';

const BARS =
  '(?:wall|colli(?:de|der|dable|sion)|obstacle|block(?:ed|er|ing)?|solid|barrier|(?:un|im|no[nt]?)(?:walk|pass)(?:able)?)s?|[墙牆]壁?|障[碍礙]物?|碰撞|阻[挡擋]|不可(?:行?走|通[行过過])';
const OPENS = 'walk(?:able)?|passable|traversable|navigable|navmesh|可(?:行?走|通[行过過])';
const FILLER = '(?:is|can|has|ge|map|static|layer|objects?|shapes?|box(?:es)?|areas?|movement|[层層])*';
const exactly = (words: string) => new RegExp(`^${FILLER}(?:${words})+${FILLER}$`);

const [IS_WALL, IS_WALKABLE] = [exactly(BARS), exactly(OPENS)];
const [HAS_WALL, HAS_WALKABLE] = [new RegExp(`${BARS}|[壁障碰]`), /walkable|passable|navmesh/];
const ONE_WAY = /oneway|jumpthr|[单單]向/;
const NO_WALL = /^no[nt]?(?:colli|solid|block|wall)/;
const OF_MOVES = /colli[ds]|solid|block/;
const OF_SIGHT = /light|sight|vis|view|bullet|projectile/;
const SIDE = /up|down|left|right|top|bottom|north|south|east|west/;

const lettersOf = (name: string) => name.slice(0, 60).toLowerCase().replace(/\P{L}/gu, '');

export const isFloorName = (name: string): boolean =>
  /^(?:(?:(?:back)?ground|floor|bg|path|road|grass)s?|地面|地板|背景|道?路)$/.test(lettersOf(name));

/** For a name that is nothing but such a word: `Collisions`, `wall_2`, `Walkable Area`. */
export function passageNamed(name: string): Passage | undefined {
  const letters = lettersOf(name);
  if (ONE_WAY.test(letters)) return 'partly';
  if (NO_WALL.test(letters)) return 'floor';
  if (IS_WALL.test(letters)) return 'wall';
  return IS_WALKABLE.test(letters) ? 'walkable' : undefined;
}

/** For a name with such a word in it: `Stone walls`, but `Wall torches` too. */
export function passageHinted(name: string): Passage | undefined {
  if (HAS_WALL.test(lettersOf(name))) return 'wall';
  return HAS_WALKABLE.test(lettersOf(name)) ? 'walkable' : undefined;
}

function truthOf(value: unknown): boolean | undefined {
  const text = typeof value === 'object' && value ? '?' : String(value ?? '');
  if (/^(?:true|yes|1)$/i.test(text)) return true;
  return /^(?:false|no|none|0|)$/i.test(text) ? false : undefined;
}

function passageOfProperty(name: string, value: unknown): Passage | undefined {
  const [letters, named, truth] = [lettersOf(name), passageNamed(name), truthOf(value)];
  if (named === 'partly') return truth === false ? undefined : named;
  if (named && truth === undefined) return passageNamed(String(value)) ?? 'partly';
  if (named === 'wall') return truth ? 'wall' : 'floor';
  if (named) return truth ? named : 'wall';
  if (OF_SIGHT.test(letters.replace('right', ''))) return undefined;
  // `collide_down` and `blocksEnemies` bar when they are on; `passable_left` when it is off.
  const isOpening = HAS_WALKABLE.test(letters) || (/walk|pass|enter/.test(letters) && SIDE.test(letters));
  const bars = OF_MOVES.test(letters)
    ? truth || (truth === undefined && SIDE.test(String(value)))
    : isOpening && truth === false;
  return bars ? 'partly' : undefined;
}

/** Names and values, with those of a property that is itself a class. Before Tiled 1.2, JSON had a plain object. */
function propertiesIn(list: unknown, depth = 0): [string, unknown][] {
  if (typeof list !== 'object' || !list || depth > 4) return [];
  const pairs: [string, unknown][] = Array.isArray(list)
    ? list.filter(Boolean).map((one) => [word(one, 'name'), one.properties ?? one.value])
    : Object.entries(list);
  return pairs.flatMap((pair) => (typeof pair[1] === 'object' ? propertiesIn(pair[1], depth + 1) : [pair]));
}

export function passageDeclared(properties: unknown): Passage | undefined {
  const said = new Set(propertiesIn(properties).map(([name, value]) => passageOfProperty(name, value)));
  if (said.has('wall') && said.has('walkable')) return 'partly';
  return (['partly', 'wall', 'walkable', 'floor'] as const).find((passage) => said.has(passage));
}

/** What the members of each class in a Tiled project declare. A map does not repeat them. */
export const passagesOfClasses = (project: Part): [string, Passage | undefined][] =>
  partsIn(project.propertyTypes).map((type) => [word(type, 'name'), passageDeclared(type.members)]);
