import { expect, test } from 'vitest';
import { inOrder } from './in-order';

test('a job starts only after the one before it has ended, even in failure', async () => {
  const enqueue = inOrder();
  const log: string[] = [];
  const slow = enqueue(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    log.push('slow');
    throw new Error('refused');
  });
  await enqueue(async () => log.push('quick'));
  expect(log).toEqual(['slow', 'quick']);
  await expect(slow).rejects.toThrow('refused');
});
