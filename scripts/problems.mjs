/**
 * Calls `report` with whatever the pages of a Playwright context throw, or print at one of these
 * levels. A CSP violation counts as an error, and a resize loop as a warning.
 */
export async function watchProblems(context, report, levels = ['error', 'warning']) {
  context.on('weberror', (thrown) => report(thrown.error().stack || thrown.error().message));
  context.on('console', (message) => {
    if (levels.includes(message.type())) report(message.text());
  });
  await context.addInitScript(() => {
    // These two reach the page only as events.
    addEventListener('error', ({ error, message }) => error || console.warn(message));
    addEventListener('securitypolicyviolation', (event) =>
      console.error(`Violation of ${event.violatedDirective}`),
    );
  });
}
