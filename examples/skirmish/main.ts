// Shows the game as a grid of buttons, and turns presses into orders.
import { init, type Point } from 'starmaze';
import { Game, type Unit } from './game.js';
import { CELLS, groundAt, stepsApart } from './level.js';

const SIGNS = { foot: '●', wheels: '■', wings: '▲' };

await init();

const game = new Game();
let chosen: Unit | undefined;

const part = (id: string) => document.getElementById(id) as HTMLElement;
const isAmong = (cells: Point[], cell: Point) => cells.some((each) => stepsApart(each, cell) === 0);

function press(cell: Point): void {
  const unit = game.unitAt(cell);
  if (unit?.side === 'blue') chosen = unit;
  else if (chosen && unit && game.targetsOf(chosen).includes(unit)) game.fire(chosen, unit);
  else if (chosen && isAmong(game.rangeOf(chosen), cell)) game.move(chosen, cell);
  else chosen = undefined;
}

function endTurn(): void {
  chosen = undefined;
  game.endTurn();
}

const tiles = CELLS.map(() => part('board').appendChild(document.createElement('button')));

function draw(): void {
  const [range, targets] = chosen ? [game.rangeOf(chosen), game.targetsOf(chosen)] : [[], []];
  for (const [index, cell] of CELLS.entries()) {
    const [tile, unit, ground] = [tiles[index], game.unitAt(cell), groundAt(cell).name];
    const marks = {
      open: ground === 'door' && game.isDoorOpen,
      range: isAmong(range, cell),
      unseen: chosen && !game.sees(chosen, cell),
      chosen: unit && unit === chosen,
      target: unit && targets.includes(unit),
      hurt: unit?.health === 1,
    };
    const names = Object.entries(marks).flatMap(([name, isOn]) => (isOn ? name : []));
    const words = [ground, ...(unit ? [unit.side, unit.kind] : []), ...names].join(' ');
    tile.className = words;
    tile.title = `${cell.x},${cell.y} ${words}`;
    tile.textContent = unit ? SIGNS[unit.kind] : '';
  }
  const [red, blue] = (['blue', 'red'] as const).map((side) => game.enemiesOf({ side }).length);
  const ending = red === 0 ? 'Blue wins.' : blue === 0 && 'Red wins.';
  part('status').textContent = ending || `Turn ${game.turn}: ${blue} blue units, ${red} red.`;
  part('door').textContent = game.isDoorOpen ? 'Shut the door' : 'Open the door';
}

function onPress(button: HTMLElement, order: () => void): void {
  button.addEventListener('click', () => {
    order();
    draw();
  });
}

for (const [index, cell] of CELLS.entries()) onPress(tiles[index], () => press(cell));
onPress(part('door'), () => game.toggleDoor());
onPress(part('end'), endTurn);
onPress(part('march'), () => {
  game.march();
  endTurn();
});
draw();
