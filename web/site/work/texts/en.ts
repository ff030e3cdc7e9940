export const en = {
  prepared: 'Prepared map (after {seconds} s of preparing)',
};
