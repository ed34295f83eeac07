import { expect } from "@playwright/test";

import { button, drag, enter, link, paste, STARS, test } from "./page";

test("two searches step forwards and back", async ({ page }) => {
  await page.goto(link("s..\n.*.\n.e*", "&tab=learn"));
  const figures = page.getByTestId("totals").locator("tbody td");
  await expect(button(page, "Play")).toBeEnabled();
  await expect(async () => {
    await button(page, "To the end").click();
    await expect(figures).toHaveText(["15", "10", "1", "0", "0", "1", "1", "1"], { timeout: 500 });
  }).toPass();
  await button(page, "To the beginning").click();
  for (let step = 0; step < 4; step++) await button(page, "Step forward").click();
  await button(page, "Step back").click();
  await expect(page.getByTestId("stack")).toHaveText([
    "Stack of 3(0,0)(0,1)(0,2)",
    "Stack of 2(0,0)(1,0)",
  ]);
  await button(page, "Skip to a path").click();
  await expect(page.getByText("finds a path to (2,1)")).toBeVisible();
  await button(page, "Play").click();
  await expect(page.getByText("has finished")).toHaveCount(2);
});

test("the wave reaches the start, and both knights a tour", async ({ page }) => {
  await page.goto(link(STARS, "&tab=learn&lesson=wave"));
  await button(page, "Play").click();
  await expect(page.getByTestId("totals").locator("td")).toHaveText(["5", "1", "8", "5"]);
  await page.getByLabel("The knight’s search").check();
  await button(page, "Try 5 × 5").click();
  await expect(async () => {
    await button(page, "To the end").click();
    await expect(page.getByTestId("stack")).toHaveText([/Stack of 25/, /Stack of 25/], {
      timeout: 500,
    });
  }).toPass();
});

test("a verdict names the first fault, and its hint is a control", async ({ page }) => {
  await page.goto(link(STARS, "&tab=check&question=shortest"));
  const [output, verdict] = [page.getByLabel("Its output"), page.getByTestId("verdict")];
  await output.fill("(0,1)(1,1)(1,0)");
  await expect(verdict).toContainText("(1,0) is a wall");
  await output.fill("(1,2)(1,3)(2,3)(3,3)");
  await button(page, "Numbers begin at: 1").click();
  await expect(verdict).toHaveText("✓ Right");
  await expect(page).toHaveURL(/base=1/);
  await page.reload();
  await expect(verdict).toHaveText("✓ Right");
});

test("a tour, or the reason why there is none", async ({ page }) => {
  await page.goto(link(STARS, "&tab=knight"));
  const tour = page.getByTestId("tour");
  await expect(tour).toContainText("All 64 squares");
  await button(page, "End").click();
  await drag(page, [7, 7]);
  await expect(tour).toContainText("wrong colour");
  await drag(page, [7, 6]);
  await expect(tour).toContainText("From (0,0) to (7,6)");
  await button(page, "Holes").click();
  await drag(page, [3, 3], [3, 4]);
  await expect(tour).toContainText("All 62 squares");
  await paste(page, "5 0 1");
  await expect(tour).toContainText("must start on the colour");
  await enter(page, "Rows", "6");
  await expect(tour).toContainText("All 30 squares");
});
