/** From `folder`, a list of names. Nothing above the program's own folder is one of its modules. */
export function follow(folder: string[], steps: string[]): string[] | undefined {
  const path = [...folder];
  for (const step of steps.filter((each) => each !== '' && each !== '.')) {
    if (step !== '..') path.push(step);
    else if (path.pop() === undefined) return undefined;
  }
  return path;
}
