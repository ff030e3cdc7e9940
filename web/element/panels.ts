export const PANELS = ['tools', 'controls', 'narration', 'open-list', 'code', 'tree', 'result'] as const;
