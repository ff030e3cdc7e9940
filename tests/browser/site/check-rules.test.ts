import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useBrowser } from '../harness.js';
import { button } from './helpers.js';

const site = useBrowser();

test('a search of hexagons is asked about on the page, and passes once that is confirmed', {
  tags: 'slow',
}, async () => {
  const page = await site.open('/site/?check');
  await page.locator('.cm-content').waitFor();
  await page.locator('#maze').evaluate(
    (target, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'hex.js'));
      target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    readFileSync('tests/fixtures/programs/kinds/innocent-hex.js', 'utf8'),
  );
  await page.getByText('axial coordinates').waitFor();
  await page.locator('.desk-tools .primary').click();
  await button(page, 'none of these').waitFor({ timeout: 90_000 });
  await button(page, 'hexagons').click();
  await page.getByText('No fault found').waitFor({ timeout: 90_000 });
  expect(await page.locator('.verdict').innerText()).toContain('a map of hexagons');
});
