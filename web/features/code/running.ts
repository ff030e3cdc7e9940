import { neighbourEvents } from '../../session/player.js';
import type { StepEvent, Trace } from '../../solver/trace/types.js';
import type { LineRole } from './listing.js';

const ROLES: Record<StepEvent['kind'], LineRole> = {
  take: 'take',
  add: 'add',
  improve: 'update',
  'skip-closed': 'closed',
  'skip-open': 'compare',
  'skip-wall': 'next',
  'skip-corner': 'next',
  scan: 'next',
  meet: 'meet',
  reopen: 'update',
  'skip-loop': 'closed',
  'skip-bound': 'compare',
  'skip-dearer': 'compare',
};

/** The line being run, and the others that the step has been through. */
export function runningRoles(trace: Trace, byNeighbour: boolean): { now: LineRole; visited: LineRole[] } {
  const events = trace.events();
  if (trace.result) {
    const sighted = trace.options.mistakes.includes('stop-on-sight') && events.length > 1;
    return { now: trace.result.status !== 'found' ? 'fail' : sighted ? 'sight' : 'goal', visited: [] };
  }
  if (events.length === 0) return { now: 'init', visited: [] };
  if (byNeighbour) return { now: ROLES[neighbourEvents(trace).at(-1)?.kind ?? 'take'], visited: [] };
  return { now: 'take', visited: events.map(({ kind }) => ROLES[kind]) };
}
