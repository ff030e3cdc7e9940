// The rules of the skirmish. Every question about a way or a view goes to the finder.
import type { Point, ReachedCell } from 'starmaze';
import { cellsOf, FOREST, finderOfLevel, GRASS, ROAD, stepsApart, WALL, WATER, WIDTH } from './level.js';

export const KINDS = {
  foot: { budget: 4, range: 2, prices: { [FOREST]: 2, [WATER]: Infinity, [ROAD]: 1 } },
  wheels: { budget: 6, range: 3, prices: { [FOREST]: Infinity, [WATER]: Infinity, [ROAD]: 0.5 } },
  wings: { budget: 6, range: 1, prices: { [FOREST]: 1, [WATER]: 1, [ROAD]: 1 } },
};

export type Unit = {
  kind: keyof typeof KINDS;
  side: 'blue' | 'red';
  at: Point;
  health: number;
  hasMoved?: boolean;
  hasFired?: boolean;
};

const RALLY = { x: 22, y: 10 };

const unitOf = (side: Unit['side'], kind: Unit['kind'], x: number, y: number): Unit => ({
  side,
  kind,
  at: { x, y },
  health: 2,
});

export class Game {
  readonly #finder = finderOfLevel();
  turn = 1;
  isDoorOpen = false;
  units: Unit[] = [
    ...Array.from({ length: 20 }, (_, at) =>
      unitOf('blue', at % 5 ? 'foot' : 'wheels', 1 + (at % 5), 5 + Math.floor(at / 5)),
    ),
    unitOf('blue', 'wings', 8, 4),
    unitOf('blue', 'wings', 8, 10),
    unitOf('red', 'foot', 19, 2),
    unitOf('red', 'wheels', 20, 3),
    unitOf('red', 'foot', 19, 4),
  ];

  unitAt(cell: Point): Unit | undefined {
    return this.units.find(({ at }) => stepsApart(at, cell) === 0);
  }

  enemiesOf({ side }: Pick<Unit, 'side'>): Unit[] {
    return this.units.filter((other) => other.side !== side);
  }

  /** A unit passes through its friends, but stops on none. */
  rangeOf(unit: Unit): ReachedCell[] {
    const { budget, prices } = KINDS[unit.kind];
    const blocked = this.enemiesOf(unit).map(({ at }) => at);
    const reached = this.#finder.reachable({
      start: unit.at,
      budget: unit.hasMoved ? 0 : budget,
      prices,
      blocked,
    });
    return reached.filter((cell) => (this.unitAt(cell) ?? unit) === unit);
  }

  sees(unit: Unit, cell: Point): boolean {
    return this.#finder.canSee(unit.at, cell);
  }

  targetsOf(unit: Unit): Unit[] {
    const isInRange = ({ at }: Unit) =>
      stepsApart(unit.at, at) <= KINDS[unit.kind].range && this.sees(unit, at);
    return unit.hasFired ? [] : this.enemiesOf(unit).filter(isInRange);
  }

  move(unit: Unit, { x, y }: Point): void {
    unit.at = { x, y };
    unit.hasMoved = true;
  }

  fire(unit: Unit, target: Unit): void {
    unit.hasFired = true;
    target.health--;
    this.units = this.units.filter(({ health }) => health > 0);
  }

  toggleDoor(): void {
    const [door] = cellsOf('door');
    if (this.unitAt(door)) return;
    this.isDoorOpen = !this.isDoorOpen;
    this.#finder.setCost(door.x, door.y, this.isDoorOpen ? GRASS : WALL);
  }

  /** Every blue unit that has yet to move makes for the far bank. One field serves all units of a kind. */
  march(): void {
    for (const [kind, { prices }] of Object.entries(KINDS)) {
      const { costs } = this.#finder.field({ goal: RALLY, prices });
      const byCostLeft = (a: Point, b: Point) => costs[a.y * WIDTH + a.x] - costs[b.y * WIDTH + b.x];
      const column = this.units.filter((unit) => unit.side === 'blue' && unit.kind === kind);
      // The foremost go first, and so make room for the rest.
      for (const unit of column.sort((a, b) => byCostLeft(a.at, b.at)))
        this.move(unit, this.rangeOf(unit).sort(byCostLeft)[0]);
    }
  }

  endTurn(): void {
    for (const unit of this.enemiesOf({ side: 'blue' })) {
      if (this.targetsOf(unit).length === 0) this.#closeIn(unit);
      const [target] = this.targetsOf(unit);
      if (target) this.fire(unit, target);
    }
    for (const unit of this.units) unit.hasMoved = unit.hasFired = false;
    this.turn++;
  }

  #closeIn(unit: Unit): void {
    const { prices } = KINDS[unit.kind];
    const enemies = this.enemiesOf(unit).map(({ at }) => at);
    const goals = enemies.filter((at) => this.#finder.connected(unit.at, at, { prices }));
    if (goals.length === 0) return;
    const { path } = this.#finder.solve({ start: unit.at, goals, prices, turnCost: 0.001 });
    const range = this.rangeOf(unit);
    this.move(unit, path.findLast((cell) => range.some((each) => stepsApart(each, cell) === 0)) ?? unit.at);
  }
}
