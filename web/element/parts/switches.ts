import type { Switch } from '../../features/feature.js';
import { SWITCHES } from '../../features/features.js';
import type { Session } from '../../session/session.js';

const NEIGHBOURS: Switch = {
  label: { en: 'Neighbour by neighbour', 'zh-Hans': '逐个邻居', 'zh-Hant': '逐個鄰居' },
  key: 'n',
  offered: (session) => session.pace !== 'pilot',
  isOn: (view) => view.neighbours,
  turn: (on) => ({ neighbours: on }),
};

export const switchesOf = (session: Session): Switch[] =>
  [NEIGHBOURS, ...SWITCHES].filter(({ offered }) => offered?.(session) ?? true);

export const flip = (session: Session, { turn, isOn }: Switch): void =>
  session.changeView(turn(!isOn(session.view)));
