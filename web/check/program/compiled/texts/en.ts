export const en = {
  exit: 'Exit status {detail}',
  uncaught: 'An exception was not caught: {detail}',
  index: 'An index lies outside its array: {detail}',
  null: 'A null pointer was used.',
  pointer: 'A pointer or an index led outside the program’s memory.',
  recursion: 'The recursion went too deep.',
  division: 'Division by zero.',
  memory: 'It asked for more than 512 MB of memory.',
  crash: 'It crashed: {detail}',
};
