/** An element, and the frames `from` up to `to` in which it shows. */
type Span = { markup: string; from: number; to: number; next?: Span };

/** Merges frames into one picture in which each element is written once for as long as it stays. */
export class SvgAnimation {
  /** The characters written so far. */
  length = 0;
  /** Heads a list of all the elements, in an order of drawing that is right for every frame. */
  private readonly head: Span = { markup: '', from: 0, to: 0 };
  private showing: Span[] = [];
  /** When each frame starts, and last of all when the animation ends. */
  private readonly times = [0];

  add(elements: readonly string[], duration: number): void {
    const frame = this.times.length - 1;
    const before = this.showing;
    const places = new Map(before.map((span, place) => [span.markup, place]));
    let lastKept = -1;
    let previous = this.head;
    this.showing = elements.map((markup) => {
      const place = places.get(markup) ?? -1;
      // An element is kept only if that leaves it behind the ones drawn after it.
      if (place > lastKept) {
        lastKept = place;
        previous = before[place];
      } else {
        previous.next = { markup, from: frame, to: frame, next: previous.next };
        previous = previous.next;
        this.length += markup.length;
      }
      previous.to = frame + 1;
      return previous;
    });
    this.times.push(this.times[frame] + duration);
  }

  /** A viewer that does not animate, or a reader who asks for less motion, gets the last frame. */
  toString(): string {
    const frames = this.times.length - 1;
    const total = this.times[frames];
    const percent = (frame: number) => `${Number(((100 * this.times[frame]) / total).toFixed(3))}%`;
    const rules = new Map<string, string>();
    let body = '';
    for (let span = this.head.next; span; ) {
      const { from, to } = span;
      let group = '';
      for (; span?.from === from && span.to === to; span = span.next) group += span.markup;
      if (from === 0 && to === frames) {
        body += group;
        continue;
      }
      const name = `s${total}-${from}-${to}`;
      const changes = [
        from > 0 ? '0%{visibility:hidden}' : '',
        `${percent(from)}{visibility:visible}`,
        to < frames ? `${percent(to)}{visibility:hidden}` : '',
      ];
      rules.set(
        name,
        `.${name}{animation:${name} ${total}ms step-end infinite}@keyframes ${name}{${changes.join('')}}`,
      );
      body += `<g class="${name}"${to < frames ? ' visibility="hidden"' : ''}>${group}</g>\n`;
    }
    return `<style>@media (prefers-reduced-motion:no-preference){${[...rules.values()].join('\n')}}</style>\n${body}`;
  }
}
