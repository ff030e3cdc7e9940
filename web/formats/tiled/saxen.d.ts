declare module 'saxen' {
  export class Parser {
    on(
      event: 'openTag',
      handler: (
        name: string,
        attributes: () => Record<string, string>,
        decode: (text: string) => string,
      ) => void,
    ): void;
    on(event: 'closeTag' | 'error' | 'warn', handler: () => void): void;
    on(event: 'text' | 'cdata', handler: (text: string) => void): void;
    parse(xml: string): void;
  }
}
