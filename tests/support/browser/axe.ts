/** The accessibility checker axe, with all its default rules. */
import { createRequire } from "node:module";

const require = createRequire(import.meta.resolve("@axe-core/playwright"));
const AXE = Deno.readTextFileSync(require.resolve("axe-core/axe.min.js"));

/**
 * One line for each rule that the page breaks. `AxeBuilder` finds the same, but loads axe twice
 * and describes every element that passes, which takes longer than the check.
 */
export async function violationsOn(page) {
  await page.evaluate(`${AXE};undefined`);
  return page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes: [first] }) =>
      `${id} ${first.html} ${first.failureSummary}`
    );
  });
}
