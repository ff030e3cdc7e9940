export const PANELS = ['tools', 'controls', 'narration', 'open-list', 'code', 'result'] as const;
