// Works the editor as a person does: by the words on its buttons and fields.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @import { Locator, Page } from "playwright-core" */
/** @typedef {ReturnType<typeof desk>} Desk */

/** Writes a file, and opens it in a window that lasts as long as the test.
 * @param {Awaited<ReturnType<typeof import("./harness.js").openSite>>} site
 * @param {import("node:test").TestContext} context @param {string} file @param {string | Uint8Array} text
 * @param {{ width: number, height: number }} [viewport] */
export async function edit(site, context, file, text, viewport) {
  writeFileSync(join(site.folder, file), text);
  const it = desk(await site.visit(`#/edit/${file}`, viewport), site.folder);
  context.after(() => it.page.close());
  await it.idle();
  return it;
}

/** @param {Page} page @param {string} folder The served one. */
export function desk(page, folder) {
  const [form, dialog] = [page.getByRole("region", { name: "Form" }), page.getByRole("dialog")];
  const idle = () => page.locator('.editor[aria-busy="false"]').waitFor();

  /** @param {Page | Locator} within @param {string | RegExp} name */
  async function press(within, name) {
    await within.getByRole("button", { name, exact: true }).click();
    await idle();
  }

  /** Types into fields, picks from lists and sets ticks, each by its label.
   * @param {Locator} within @param {Record<string, string | boolean>} values */
  async function enter(within, values) {
    for (const [label, value] of Object.entries(values)) {
      const named = { name: within === dialog ? new RegExp(`^${label}`) : label, exact: true };
      const list = within.getByRole("combobox", named);
      const control = list
        .or(within.getByRole("textbox", named))
        .or(within.getByRole("checkbox", named));
      if (typeof value === "boolean") await control.setChecked(value);
      else if (await control.evaluate((it) => it.tagName === "SELECT"))
        await control.selectOption({ label: value });
      else await control.fill(value);
      if (within !== dialog) await idle();
    }
  }

  /** Fills the open dialog in, and sends it. @param {Record<string, string>} values */
  async function answer(values = {}) {
    await enter(dialog, values);
    await dialog.locator("button.primary").click();
    await dialog.waitFor({ state: "detached" });
  }

  return {
    page,
    form,
    dialog,
    idle,
    press,
    enter,
    answer,
    findings: page.getByRole("region", { name: "Findings" }),

    /** Presses a button, and answers the dialog that it opens.
     * @param {string | RegExp} name @param {Record<string, string>} values */
    async ask(name, values = {}) {
      await press(page, name);
      await answer(values);
      await idle();
    },

    /** @param {string} section @param {string} [entry] */
    async open(section, entry) {
      await press(page.locator(".sections"), new RegExp(`^${section}`));
      if (entry) await press(page.locator(".entries"), new RegExp(`^${entry}`));
    },

    /** Saves, and gives what is then on disk. @param {string} file */
    async saved(file) {
      await page.keyboard.press("Control+s");
      await page.getByRole("button", { name: "Saved" }).waitFor();
      return readFileSync(join(folder, file), "utf8");
    },

    /** Types commands into the game that is being tried. @param {string[]} commands */
    async play(...commands) {
      for (const command of commands) {
        await page.getByRole("textbox", { name: "Command" }).fill(command);
        const answered = page.waitForResponse(/\/state$/);
        await page.keyboard.press("Enter");
        await answered;
      }
    },
  };
}
