type Receiver = {
  /** False while a dialog or a lesson is in front of the maze. */
  listening(): boolean;
  receive(source: string | File[]): void;
};

/** A spreadsheet offers its cells as a picture too, and a file manager offers a file's name as text. */
export function contents(data: DataTransfer): string | File[] | undefined {
  const text = data.getData('text/plain');
  if (data.files.length > 0 && !(text.trim() && data.types.includes('text/html'))) return [...data.files];
  return text.trim() ? text : undefined;
}

const isTyping = (event: Event) =>
  event
    .composedPath()
    .some((node) => node instanceof Element && node.matches('textarea, [contenteditable], [type="number"]'));

export function acceptPasteAndDrop({ listening, receive }: Receiver): void {
  const take = (event: Event, data: DataTransfer | null) => {
    const source = data && listening() && !isTyping(event) && contents(data);
    if (!source) return;
    event.preventDefault();
    receive(source);
  };
  const hint = (shown: boolean) => document.body.classList.toggle('dropping', shown);
  // Dragging the page's own text or links about is no import.
  let fromWithin = false;

  document.addEventListener('paste', (event) => take(event, event.clipboardData));
  for (const type of ['dragstart', 'dragend']) {
    document.addEventListener(type, () => {
      fromWithin = type === 'dragstart';
    });
  }
  document.addEventListener('dragover', (event) => {
    if (fromWithin) return;
    event.preventDefault();
    hint(listening());
  });
  document.addEventListener('dragleave', (event) => {
    if (!event.relatedTarget) hint(false);
  });
  document.addEventListener('drop', (event) => {
    hint(false);
    // Left alone, the browser would replace the page with the file.
    if (event.dataTransfer?.files.length) event.preventDefault();
    if (!fromWithin) take(event, event.dataTransfer);
  });
}
