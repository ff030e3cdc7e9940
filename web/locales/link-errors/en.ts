export const en = {
  'bad-density': 'density must be a number from 0 to 1, not {value}.',
  'unsupported-density': 'A {kind} maze cannot take a density. Only random and caves do.',
  'bad-compare': 'compare must be a list of up to {most} more settings.',
  'not-a-link': 'This is not a starmaze link, or it was cut short. The part after # starts with v=1.',
  'link-damaged':
    'This link was cut short or mistyped, so its maze cannot be read. Copy the whole link again.',
  'link-version':
    'This link is in format version {version}, from a later starmaze. This one reads version {known}; update it to open the link.',
  'link-oversized': 'This link would unpack past the limits: it holds more data than its maze can.',
  'link-repeats': 'This link gives "{name}" twice. Remove one of them.',
  'link-too-many-goals': 'A link holds up to {most} goals, and this maze has {count}.',
};
