export const en = {
  title: 'Search tree',
  'title.of': 'Search tree: {name}',
  hide: 'Hide',
  picture: 'The search tree after step {step}. Nodes: {count}.',
  'round.depth': 'Round {round}: depth ≤ {bound}',
  'round.f': 'Round {round}: f ≤ {bound}',
  'key.taken': 'numbered: the step that took it',
  'key.superseded': 'struck: replaced by another way',
  'key.dropped': 'dashed: not added',
  'key.beyond': 'dashed: past the bound',
  full: 'The tree stops at step {step}: it holds at most {most} nodes.',
  cut: 'The tree stops at step {step}: no more fits a picture.',
};
