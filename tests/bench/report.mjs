/** Three significant digits, without an exponent. */
export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
export const times = (ratio) => `${figure(ratio)}×`;
export const percent = (share) => `${(100 * share).toFixed(1)}%`;

export function printTable(title, columns, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  console.log(
    [`\n### ${title}\n`, line(columns), line(columns.map(() => '---')), ...rows.map(line)].join('\n'),
  );
}

/** Collects each target beside what was measured, and whatever was skipped. */
export class Verdicts {
  rows = [];
  failed = false;

  #add(what, target, measured, met) {
    this.rows.push([what, target, measured, met ? 'met' : '**missed**']);
    this.failed ||= !met;
  }

  atLeast(what, target, measured, show = times) {
    this.#add(what, `≥ ${show(target)}`, show(measured), measured >= target);
  }

  atMost(what, target, measured, show = times) {
    this.#add(what, `≤ ${show(target)}`, show(measured), measured <= target);
  }

  skip(what, why) {
    this.rows.push([what, '', '', `skipped: ${why}`]);
  }

  print() {
    printTable('Targets', ['what', 'target', 'measured', ''], this.rows);
  }
}
