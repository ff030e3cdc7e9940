export const en = {
  find: 'Find a maze that breaks this',
  found: 'These settings go wrong on this maze. Undo brings yours back.',
  none: 'None turned up in {count} small mazes. That does not prove these settings right.',
  busy: 'Trying mazes…',
};
