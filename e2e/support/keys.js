/** Presses a key as a keyboard of any kind would report it: `code` is its place, `key` its meaning. */
export async function pressRaw(page, { code = '', key }) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['rawKeyDown', 'keyUp'])
    await session.send('Input.dispatchKeyEvent', { type, code, key });
}

/**
 * Presses a key, and says whether the page had it whole: a listener on the document heard it, and
 * the browser was free to scroll.
 */
export async function pageGets(page, key) {
  await page.evaluate(() => {
    window.keyOnPage = undefined;
    document.onkeydown = (event) => void (window.keyOnPage = event);
  });
  await page.keyboard.press(key);
  return page.evaluate(() => window.keyOnPage?.defaultPrevented === false);
}
