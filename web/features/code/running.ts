import { neighbourEvents } from '../../session/player.js';
import type { StepEvent, Trace } from '../../solver/trace/types.js';
import { type LineRole, listingOutline } from './listing.js';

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
  reopen: 'reopen',
  'skip-loop': 'closed',
  'skip-bound': 'bound',
  'skip-dearer': 'compare',
};

/** The line being run, and the others that the step has been through. */
export function runningRoles(trace: Trace, byNeighbour: boolean): { now: LineRole; visited: LineRole[] } {
  const events = trace.events();
  const { reopens, stopOnSight } = listingOutline(trace);
  // A search that reopens has no line for closed nodes: it compares their g like any other's.
  const roleOf = ({ kind }: StepEvent) => (reopens && kind === 'skip-closed' ? 'compare' : ROLES[kind]);
  const { status } = trace.result ?? {};
  // At its limit a search is stopped from outside, in the midst of its loop.
  if (status && status !== 'limit') {
    const sighted = stopOnSight && events.length > 1;
    return { now: status !== 'found' ? 'fail' : sighted ? 'sight' : 'goal', visited: [] };
  }
  if (events.length === 0) return { now: 'init', visited: [] };
  const newRound: LineRole[] = events[0].path === 0 && trace.step > 1 ? ['deepen', 'init'] : [];
  if (!byNeighbour) return { now: 'take', visited: [...newRound, ...events.map(roleOf)] };
  const tried = neighbourEvents(trace).at(-1);
  return tried ? { now: roleOf(tried), visited: [] } : { now: 'take', visited: newRound };
}
