import type { Switch } from '../../features/feature.js';
import { SWITCHES } from '../../features/features.js';
import type { Session } from '../../session/session.js';
import { button } from '../../ui/controls.js';
import type { Figure } from '../figure.js';

const NEIGHBOURS: Switch = {
  label: { en: 'Neighbour by neighbour', 'zh-Hans': '逐个邻居', 'zh-Hant': '逐個鄰居' },
  key: 'n',
  offered: (session) => session.pace !== 'pilot',
  isOn: (view) => view.neighbours,
  turn: (on) => ({ neighbours: on }),
};

const RULERS: Switch = {
  label: { en: 'Rulers', 'zh-Hans': '标尺', 'zh-Hant': '尺規' },
  offered: (session) => session.kind === 'maze',
  isOn: (view) => view.rulers,
  turn: (on) => ({ rulers: on }),
};

export const switchesOf = (session: Session): Switch[] =>
  [NEIGHBOURS, ...SWITCHES, RULERS].filter(({ offered }) => offered?.(session) ?? true);

export const flip = (figure: Figure, { turn, isOn }: Switch): void =>
  figure.session.changeView(turn(!isOn(figure.session.view, figure)));

export const switchButtons = (figure: Figure, prominent: boolean): unknown[] =>
  switchesOf(figure.session)
    .filter((each) => Boolean(each.prominent) === prominent)
    .map((each) =>
      button(each.label[figure.language], () => flip(figure, each), {
        pressed: each.isOn(figure.session.view, figure),
      }),
    );
