// Files that the user chooses, or drops anywhere on the page.

import { byId } from "./dom.js";

export function onFile(action) {
  const input = byId("file");
  for (const button of document.querySelectorAll("[data-chooses-file]")) button.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const [file] = input.files;
    input.value = ""; // So that the same file can be chosen again.
    if (file) action(file);
  });
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      byId("form").classList.toggle("dropping", type === "dragover");
      if (type === "drop") action(event.dataTransfer.files[0]);
    });
  }
}

// A browser refuses to read a file that has changed since it was chosen.
export function bytesOf(file) {
  return file.arrayBuffer().catch(() => {
    throw new Error("The file has changed or moved since you opened it, or is a folder. Open it again.");
  });
}
