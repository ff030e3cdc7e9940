// Run under --wasm-max-mem-pages=128, with the library's URL. Prints what became of each entry point.
const library = await import(process.argv[2]);
const { Pathfinder, decodeLink, encodeLink, generateMaze, parseMaze, solve } = library;
await library.init();

const floor = (side) => ({
  width: side,
  height: side,
  costs: new Uint8Array(side * side).fill(1),
  start: { x: 0, y: 0 },
  goals: [{ x: side - 1, y: side - 1 }],
});
const rows = `${'.'.repeat(3000)}\n`.repeat(3000);

function withFinder(side, use) {
  const finder = new Pathfinder(floor(side));
  try {
    use(finder);
  } finally {
    finder.setCost(1, 1, 0);
    finder.dispose();
  }
}

const calls = {
  plain: () => parseMaze(rows),
  movingAi: () => parseMaze(`type octile\nheight 3000\nwidth 3000\nmap\n${rows}`),
  generate: () => generateMaze({ kind: 'caves', width: 3000, height: 3000 }),
  link: () => decodeLink(process.argv[3]),
  finder: () => new Pathfinder(floor(3000)),
  solve: () => solve(floor(1000)),
  replanner: () => withFinder(1000, (finder) => finder.replanner().solve()),
  openList: () =>
    withFinder(600, (finder) => {
      const goals = Array.from({ length: 60_000 }, (_, at) => ({ x: at % 600, y: 1 + Math.floor(at / 600) }));
      finder.search({ algorithm: 'bidirectional', goals }).open();
    }),
};
for (const algorithm of process.argv[4].split(',')) {
  calls[`solve ${algorithm}`] = () => withFinder(1000, (finder) => finder.solve({ algorithm }));
  calls[`search ${algorithm}`] = () => withFinder(1000, (finder) => finder.search({ algorithm }).seek(9));
}

function outcomeOf(call) {
  try {
    return call();
  } catch (error) {
    return error.code ?? String(error);
  }
}

function smallJob() {
  const maze = decodeLink(
    encodeLink({ maze: generateMaze({ kind: 'warehouse', width: 50, height: 50 }) }),
  ).maze;
  return solve(parseMaze(library.formatMaze(maze))).cost;
}

console.log(
  JSON.stringify(Object.entries(calls).map(([name, call]) => [name, outcomeOf(call), outcomeOf(smallJob)])),
);
