/** What is wrong with how a game sits in its box: an empty list if nothing is. */
export const faults = (game) =>
  game.root.evaluate((root) => {
    for (const animation of root.getAnimations({ subtree: true })) animation.finish();
    const found = [];
    const boxOf = (element) => element.getBoundingClientRect();
    const within = (inner, outer) => {
      const [a, b] = [boxOf(inner), boxOf(outer)];
      if (Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) > 1)
        found.push(`${inner.dataset.part} sticks out of ${outer.dataset.part ?? 'its parent'}`);
    };
    const part = (name) => root.querySelector(`[data-part=${name}]`);
    within(root, root.parentElement);
    within(part('frame'), root);
    for (const each of root.querySelectorAll('button,canvas,[data-part=hud] [data-part=stat]'))
      if (each.checkVisibility()) within(each, part('frame'));
    for (const each of root.querySelectorAll('[data-part=overlay] button')) {
      within(each, part('overlay'));
      const { x, y, width, height } = boxOf(each);
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      if (top && !each.contains(top)) found.push(`${each.dataset.part} is covered`);
    }
    for (const each of root.querySelectorAll('[data-part=hud] [data-part=stat]'))
      if (each.checkVisibility()) within(each, part('hud'));
    const { width, height } = boxOf(part('canvas'));
    if (Math.min(width, height) < 90) found.push(`the field is only ${width} by ${height}`);
    if (Math.abs(part('canvas').width - width * devicePixelRatio) > 1)
      found.push('the field is blurred');
    if (document.documentElement.scrollWidth > document.documentElement.clientWidth)
      found.push('the page scrolls sideways');
    return found;
  });
