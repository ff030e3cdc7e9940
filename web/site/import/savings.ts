// The forms in which a scene, its maze or graph, and its path can be saved.
import { formatGraph, spellName } from '../../formats/graph/write.js';
import { writeScene } from '../../formats/scene-file.js';
import { importText } from '../../formats/texts/index.js';
import { formatMaze, MAZE_FORMATS, type MazeFormat } from '../../formats/write/index.js';
import { formatPath, PATH_FORMATS, type PathFormat } from '../../formats/write/path.js';
import type { Language } from '../../language/catalogue.js';
import type { AnyScene, GraphScene } from '../../model/graph.js';
import type { Point, Scene } from '../../model/types.js';
import { dialogText } from '../texts/index.js';

export type Saving = {
  format: string;
  label: string;
  file: string;
  write(onLoss: (loss: Error) => void): string;
};
export type SavingGroup = { label: string; isPath?: boolean; savings: Saving[] };

const MAZE_FILES: Record<MazeFormat | PathFormat | 'scene', string> = {
  scene: 'maze.starmaze.json',
  text: 'maze.txt',
  python: 'maze.py',
  c: 'maze.c',
  csv: 'maze.csv',
  json: 'maze.json',
  movingai: 'maze.map',
  xy: 'path.txt',
  'row-column': 'path.txt',
  moves: 'moves.txt',
};
const GRAPH_FILES = { scene: 'graph.starmaze.json', text: 'graph.txt', names: 'path.txt' };

function mazeSavings(scene: Scene, path: Point[], language: Language): SavingGroup[] {
  const t = importText(language);
  const saving = (format: keyof typeof MAZE_FILES, write: Saving['write']) => ({
    format,
    label: t(`format.${format}`),
    file: MAZE_FILES[format],
    write,
  });
  return [
    { label: t('group.scene'), savings: [saving('scene', () => writeScene(scene))] },
    {
      label: t('group.maze'),
      savings: MAZE_FORMATS.map((format) =>
        saving(format, (onLoss) => formatMaze(scene.maze, format, { onLoss })),
      ),
    },
    {
      label: t('group.path'),
      isPath: true,
      savings: PATH_FORMATS.map((format) => saving(format, () => formatPath(path, format))),
    },
  ];
}

function graphSavings(scene: GraphScene, path: string[], language: Language): SavingGroup[] {
  const [t, ofGraph] = [importText(language), dialogText(language)];
  const only = (format: keyof typeof GRAPH_FILES, write: Saving['write']) => [
    { format, label: ofGraph(`graph.format.${format}`), file: GRAPH_FILES[format], write },
  ];
  return [
    { label: t('group.scene'), savings: only('scene', () => writeScene(scene)) },
    { label: ofGraph('graph.group'), savings: only('text', () => formatGraph(scene.graph)) },
    { label: t('group.path'), isPath: true, savings: only('names', () => path.map(spellName).join(', ')) },
  ];
}

/** `path` is the scene's own: cells for a maze, and names for a graph. */
export const savingsOf = (scene: AnyScene, path: Point[] | string[], language: Language): SavingGroup[] =>
  'graph' in scene
    ? graphSavings(scene, path as string[], language)
    : mazeSavings(scene, path as Point[], language);
