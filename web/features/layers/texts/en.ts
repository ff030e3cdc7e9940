export const en = {
  busy: 'Measuring the true costs…',
};
