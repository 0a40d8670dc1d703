// Files as a list of {path, file}, from a drop or a dialog. The core chooses which of them to read.
const MOST_DROPPED_FILES = 100000;

const chosenFiles = input => [...input.files].map(file => ({path: file.webkitRelativePath || file.name, file}));

async function addEntry(entry, found) {
  if (found.length > MOST_DROPPED_FILES) throw new Error(`That is over ${counted(MOST_DROPPED_FILES, "file")}. Choose just your lab's folder.`);
  if (entry.isFile) {
    found.push({path: entry.fullPath, file: await new Promise((resolve, reject) => entry.file(resolve, reject))});
    return;
  }
  const reader = entry.createReader();
  // It gives them a hundred at a time.
  for (let more = true; more;) {
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (const inside of entries) await addEntry(inside, found);
    more = entries.length > 0;
  }
}

async function droppedFiles(transfer) {
  // These are gone once the event has ended.
  const items = [...transfer.items].filter(item => item.kind === "file").map(item => item.webkitGetAsEntry() ?? item.getAsFile());
  const found = [];
  for (const item of items) {
    if (item instanceof File) found.push({path: item.name, file: item});
    else await addEntry(item, found);
  }
  return found;
}

/** `take` is given a promise of the files. */
function acceptFiles(take) {
  for (const kind of ["files", "folder"]) {
    const input = find(`#${kind}`);
    find(`#choose-${kind}`).onclick = () => input.click();
    input.onchange = () => {
      if (input.files.length > 0) take(Promise.resolve(chosenFiles(input)));
      input.value = "";  // Or choosing the same file again would do nothing.
    };
  }
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, event => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type === "drop") take(droppedFiles(event.dataTransfer));
    });
  }
}
