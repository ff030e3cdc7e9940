export const en = {
  find: 'Find a maze that breaks this',
  found: 'Here these settings pay {cost}; the shortest is {best}.',
  none: 'None turned up in {count} small mazes. That does not prove these settings right.',
  busy: 'Trying mazes…',
};
