import {html} from "htl";
import {describeReading} from "../../src/lib/tables/describe.js";
import {errorMessage} from "../core/layout.js";
import {progressBar} from "../core/progress.js";
import {button} from "../core/controls.js";
import {latest} from "../workers/latest.js";
import {columnsForm} from "./columns-form.js";
import type {Origin} from "./export-tasks.js";
import {hint, inPageTerms, problem, step} from "./parts.js";
import {previewTable} from "./preview-table.js";
import type {Preview, Unreadable} from "./reading-tasks.js";
import {runner} from "./runner.js";

/** Files that have been read. */
export interface ReadFiles extends Origin {
  unreadable: Unreadable[];
  hasAnnotations: boolean;
}

/** Reads `files`, and again whenever a column or a filter changes. `onRead` gets undefined while there is no dataset. */
export function columnsStep(files: File[], signal: AbortSignal, onRead: (read?: ReadFiles) => void): HTMLElement {
  const form = columnsForm();
  const table = html`<div></div>`;
  const report = html`<div role="status"></div>`;
  const progress = progressBar({onCancel: cancel});

  const read = latest(async (signal) => {
    onRead();
    report.replaceChildren();
    progress.update({label: "Reading", done: 0, total: 1});
    const channel = new BroadcastChannel(`basinscope ${Math.random()}`);
    channel.onmessage = ({data}) => signal.aborted || progress.update(data);
    let preview: Preview | undefined;
    try {
      const options = form.options();
      // The cause of a failure here comes out of the reading too, where other files may go on without this one.
      preview = await runner.run("preview", [files[0], options], signal).catch(() => undefined);
      if (preview && !table.firstChild) table.append(previewTable(preview));
      const {dataset, unreadable} = await runner.run(
        "read",
        [files, {...options, features: true}, channel.name],
        signal
      );
      const [first, ...others] = describeReading(dataset, {withWindow: false});
      report.append(
        html`<p>${first}</p>`,
        ...others.map((line) => hint(inPageTerms(line))),
        ...unreadable.map(({reason}) => errorMessage(`Left out: ${inPageTerms(reason)}`))
      );
      show(preview, dataset.reading);
      const readable = files.filter(({name}) => !unreadable.some(({file}) => file === name));
      onRead({
        dataset,
        files: readable,
        options,
        unreadable,
        hasAnnotations: files.length === 1 && Boolean(preview?.hasAnnotations)
      });
    } catch (error) {
      if (signal.aborted) return;
      report.append(problem(error));
      show(preview);
    } finally {
      channel.close();
      if (!signal.aborted) progress.update();
    }
  });

  function show(preview?: Preview, reading?: Origin["dataset"]["reading"]) {
    form.show(preview?.columns ?? [], reading);
    if (preview) table.replaceChildren(previewTable(preview, reading));
  }

  function cancel() {
    read.cancel();
    progress.update();
    report.replaceChildren(
      hint(
        "Cancelled. ",
        button("Read again", () => read())
      )
    );
  }

  form.element.addEventListener("change", () => read());
  signal.addEventListener("abort", () => read.cancel());
  form.show([]);
  form.element.querySelector("details")!.open = false;
  void read();
  return step("Columns", table, form.element, progress, report);
}
