// Apart from the exports' code, which the page and the command load only when it is used.

/** The panels that a picture can include. */
export const PICTURE_PANELS = ['narration', 'open-list', 'tree'] as const;
export type PicturePanel = (typeof PICTURE_PANELS)[number];
