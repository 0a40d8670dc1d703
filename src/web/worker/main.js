// The worker: it passes the page's requests to the core, and does for the core what takes a browser.
const MS_BETWEEN_BEATS = 200;

// The usual way insists on a media type that not every host sends.
WebAssembly.instantiateStreaming = async (response, imports) => WebAssembly.instantiate(await (await response).arrayBuffer(), imports);

let lastBeat = 0;
/** Tells the page that the worker is not stuck. */
function beat(now, seconds) {
  if (now - lastBeat < MS_BETWEEN_BEATS) return;
  lastBeat = now;
  postMessage({news: {busy: seconds}});
}

let python;
let dropped = [];

function readDropped(place) {
  try {
    return {files: new Map([["bytes", new Uint8Array(new FileReaderSync().readAsArrayBuffer(dropped[place]))]])};
  } catch {
    return {};
  }
}

/** What the core may ask. */
const SERVICES = {
  install: (_, files) => python.install(files),
  stage: ({folder}, files) => python.stage(folder, files),
  run: (request, files) => python.run(request, files),
  read: ({place}) => readDropped(place),
  tell: ({news}) => postMessage({news}),
  decode: ({charset}, files) => ({head: {text: new TextDecoder(charset).decode(files.get("bytes"))}}),
  classify: ({code}) => ({head: {is_control_or_separator: /[\p{Cc}\p{Cf}\p{Z}]/u.test(String.fromCodePoint(code))}}),
};

async function fetchLab() {
  const response = await fetch("lab.bin");
  if (!response.ok) throw new Error(`lab.bin: ${response.status} ${response.statusText}`);
  return unpack(new Uint8Array(await response.arrayBuffer()));
}

async function start() {
  const [lab, askCore, started] =
      await Promise.all([fetchLab(), startCore(({head, files}) => SERVICES[head.ask](head, files)), Python.start(beat)]);
  python = started;
  const {problem} = askCore({head: {...lab.head, python: python.version}, files: lab.files}).head;
  if (problem) throw new Error(problem);
  self.onmessage = ({data}) => {
    dropped = data.dropped;
    python.seed = data.head.seed ?? "";
    postMessage({answer: askCore(data)});
  };
}

start().then(() => postMessage({answer: {python: python.version}}), error => postMessage({failure: error.message}));
