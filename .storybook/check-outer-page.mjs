// Checks of Storybook's own page around the stories: its layout and its Controls panel.
import { expect as baseExpect } from '@playwright/test';

const expect = baseExpect.configure({ timeout: 90_000 });

/** Each window, in the order of a device that is turned, with the least preview that it must leave. */
const WINDOWS = [
  { width: 390, height: 844, preview: [390, 700] },
  { width: 844, height: 390, preview: [480, 340] },
  { width: 820, height: 1180, preview: [540, 640] },
  { width: 1280, height: 800, preview: [560, 720] },
];

const previewOf = (page) => page.frameLocator('#storybook-preview-iframe');
const rowOf = (page, name) =>
  page
    .locator('.docblock-argstable-body tr')
    .filter({ has: page.getByText(name, { exact: true }) });
const flagOf = (page, name) => rowOf(page, name).getByRole('switch');

async function expectRoom(page, [width, height]) {
  await expect(async () => {
    const box = await page.locator('#storybook-preview-iframe').boundingBox();
    expect(box.width).toBeGreaterThanOrEqual(width);
    expect(box.height).toBeGreaterThanOrEqual(height);
  }).toPass({ timeout: 30_000 });
  await expect(previewOf(page).locator('[data-part=frame]')).toBeInViewport({ ratio: 0.99 });
}

/** At each size, after a turn and after a load, the whole game shows and a control can be worked. */
export async function checkLayout(page, url) {
  const story = `${url}?path=/story/games-snake--arcade`;
  await page.goto(story);
  for (const { preview, ...size } of WINDOWS) {
    await page.setViewportSize(size);
    await expectRoom(page, preview);
    await page.goto(story);
    await expectRoom(page, preview);
    if (size.width < 600) await page.getByRole('button', { name: 'Open addon panel' }).click();
    await page.getByRole('tab', { name: /^Controls/ }).click();
    await rowOf(page, 'portals').getByText('True').click();
    await expect(page).toHaveURL(/args=portals:!true/);
    if (size.width < 600) await page.getByRole('button', { name: 'Close addon panel' }).click();
  }

  // Storybook remembers the layout of the last window, which does not suit this one.
  const { preview, ...sideways } = WINDOWS[1];
  await page.goto('about:blank');
  await page.setViewportSize(sideways);
  await page.goto(story);
  await expectRoom(page, preview);
}

/** Unset controls show the preset's values, and those values do not become props. */
export async function checkValuesInUse(page, url) {
  const expectSlider = (name, value) =>
    expect(rowOf(page, name).getByRole('slider')).toHaveValue(value);
  await page.goto(`${url}?path=/story/games-snake--arcade`);
  await page.getByRole('tab', { name: /^Controls/ }).click();
  await expect(page.getByRole('radio', { name: 'arcade' })).toBeChecked();
  await expectSlider('columns', '18');
  await expectSlider('speed', '1');
  await expect(flagOf(page, 'smooth')).toBeChecked();

  await page.getByRole('radio', { name: 'classic' }).click();
  await expectSlider('columns', '100');
  await expect(flagOf(page, 'smooth')).not.toBeChecked();
  await rowOf(page, 'rows').getByRole('slider').fill('30');
  await expectSlider('rows', '30');
  await expect(page).toHaveURL(/args=preset:classic;rows:30$/);
  await page.getByRole('tab', { name: 'Code' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('<Snake preset="classic" rows={30} />');

  await page.getByRole('tab', { name: /^Controls/ }).click();
  await page.getByRole('button', { name: 'Reset controls' }).click();
  await expectSlider('rows', '15');
  await page.getByRole('link', { name: 'Wall Map' }).click();
  await expectSlider('rows', '13');
}

/** Every story of a game has a panel, and each flag in a game's first story can be switched. */
export async function checkFlags(page, url, entries) {
  const stories = entries.filter(
    ({ type, id }) => type === 'story' && id.startsWith('games-') && !id.includes('themes'),
  );
  const seen = new Set();
  for (const { id, title } of stories) {
    // The sidebar is much quicker than loading the page again.
    if (seen.has(title)) await page.locator(`a#${id}`).click();
    else await page.goto(`${url}?path=/story/${id}&globals=a11y.manual:!true`);
    await page.waitForFunction(
      (id) => window.__STORYBOOK_ADDONS_CHANNEL__?.last('storyFinished')?.[0].storyId === id,
      id,
    );
    await expect(flagOf(page, 'autoStart')).not.toBeChecked();
    if (seen.has(title)) continue;
    seen.add(title);
    // A prop that controls.ts does not know would come before the first group.
    await expect(page.locator('.docblock-argstable-body tr').first()).toContainText('Rules');
    // Only functions and refs have nothing to work.
    const bare = await page
      .locator('.docblock-argstable-body tr')
      .filter({ hasNot: page.locator('input,button,select,textarea') })
      .locator('td:first-child')
      .allTextContents();
    expect(bare.filter((name) => !/^(on[A-Z]|render|ref$|actionsRef$|clock$)/.test(name))).toEqual(
      [],
    );
    for (const flag of await page.locator('.docblock-argstable-body').getByRole('switch').all()) {
      const wasOn = await flag.isChecked();
      // The input itself is hidden inside its label.
      await flag.locator('..').click();
      await expect(flag).toBeChecked({ checked: !wasOn });
      await expect(page).toHaveURL(new RegExp(`${await flag.getAttribute('name')}:!${!wasOn}`));
    }
  }
}
