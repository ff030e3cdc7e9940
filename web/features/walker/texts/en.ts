export const en = {
  planned:
    "The first plan costs <b>{cost}</b>; cells expanded: <b>{repair}</b>. A wall in the walker's way will make it repair the plan.",
  repaired: 'Cells repaired by D* Lite: <b>{repair}</b>. A fresh A* would expand <b>{fresh}</b>.',
  walled: '<b>Walled in.</b> The walker waits until a way opens.',
  arrived: '<b>Arrived.</b> Moves walked: {moves}.',
  total: 'Over all repairs ({repairs}): <b>{repair}</b> cells against <b>{fresh}</b>.',
  approaching: '<b>No way to the goal.</b> The walker heads for the nearest cell that it can reach.',
  moves: 'moves walked',
  repairs: 'repairs',
  'legend.walker': 'walker',
  'legend.trail': 'walked',
  'legend.repaired': 'repaired',
  'state.walking': 'On its way',
  'state.arrived': 'Arrived',
  'state.approaching': 'No way to the goal',
  'state.walled': 'Walled in',
};
