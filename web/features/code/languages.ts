export const CODE_LANGUAGES = ['pseudocode', 'python', 'cpp'] as const;
