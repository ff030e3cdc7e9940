export const en = {
  estimate: 'h, the estimate',
  overestimate: 'h is too high',
  busy: 'Measuring the true costs…',
};
