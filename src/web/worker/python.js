// Processes for Pyodide, which has none. All of the interpreter's state is in its memory, so putting back a copy of
// that memory is a fork, and an exception thrown through it is an exit. fourcheck_host/browser.py runs in each.
const PAGE_SIZE = 65536;
/** Reading the clock takes longer than a `print`, which looks twice. */
const LOOKS_IN_A_STEP = 8;
const NO_BYTES = new Uint8Array();

class Python {
  /** `onStep` is given the time and how many seconds the current job has taken. */
  static async start(onStep) {
    const [{loadPyodide}, {default: createPyodideModule}] =
        await Promise.all([import("./pyodide/pyodide.js"), import("./pyodide/pyodide.asm.js")]);
    const indexURL = new URL("pyodide/", import.meta.url).href;
    return new Python(await loadPyodide({indexURL, createPyodideModule, jsglobals: {}, env: {PYTHONHASHSEED: "0"}}), onStep);
  }

  constructor(pyodide, onStep) {
    this.version = `Python ${pyodide.runPython("import sys; sys.version.split()[0]")}`;
    this.module = pyodide._module;
    this.fs = pyodide.FS;
    this.folders = new Folders(this.fs);
    this.stack = this.module.stackSave();
    this.topAddress = this.module._emscripten_get_sbrk_ptr();
    this.limits = null;
    this.seed = "";  // If there is one, `random` starts from it in every process.
    this.fs.ignorePermissions = true;
    this.watchSteps(pyodide, onStep);
    this.watchWrites();
    this.watchGrowth();
  }

  /**
   * Python often looks for a signal in this buffer. It is meant to be shared memory, which takes headers that static
   * hosts do not send. Here it appears when a signal is due.
   */
  watchSteps(pyodide, onStep) {
    const signal = new Uint8Array(1);
    let looks = 0;
    pyodide.setInterruptBuffer(signal);
    Object.defineProperty(this.module, "Py_EmscriptenSignalBuffer", {
      get: () => {
        if (++looks % LOOKS_IN_A_STEP === 0 && this.limits && !signal[0]) {
          const now = performance.now();
          onStep(now, this.limits.seconds);
          signal[0] = this.limits.step(now);
        }
        return signal[0] ? signal : null;
      },
    });
  }

  watchWrites() {
    const write = this.fs.write;
    this.fs.write = (stream, bytes, offset, length, position, ...more) => {
      const writePart = part => write(stream, bytes, offset, part, position, ...more);
      const isLimited = this.limits && this.fs.isFile(stream.node.mode);
      return isLimited ? this.limits.write(stream.path, position ?? stream.position, length, writePart) : writePart(length);
    };
  }

  /** One huge allocation takes no step. Refused, it is a MemoryError. */
  watchGrowth() {
    const memory = this.module.memory;
    const grow = memory.grow.bind(memory);
    memory.grow = pages => {
      const size = memory.buffer.byteLength + pages * PAGE_SIZE;
      if (this.limits && size > this.startTop + 4 * this.limits.request.memory) throw new RangeError("too much memory");
      return grow(pages);
    };
  }

  get top() {
    return this.module.HEAPU32[this.topAddress >>> 2];
  }

  /** The stack, which lies between the two parts, is empty between processes. */
  copyMemory() {
    const {HEAPU8, ___stack_low: stackStart, ___stack_high: stackEnd} = this.module;
    return [[HEAPU8.slice(0, stackStart), 0], [HEAPU8.slice(stackEnd, this.top), stackEnd]];
  }

  install(helpers) {
    this.stage("/helpers", helpers);
    this.openStreams(NO_BYTES, []);
    for (const folder of ["/lib", "/tmp", "/home"]) this.folders.protect(folder);
    this.fs.chmod("/", READ_ONLY);
    const code = text => this.module.stringToNewUTF8(text);
    if (this.module._PyRun_SimpleString(code("import sys; sys.path.append('/helpers'); from fourcheck_host import browser; browser.boot()"))) {
      throw new Error(this.fs.readFile("/process/errors", {encoding: "utf8"}));
    }
    this.mainCode = code("browser.main()");
    this.blank = {memory: this.copyMemory(), data: new Map()};
  }

  stage(folder, files) {
    this.folders.fill(folder, files);
    this.folders.protect(folder);
  }

  openStreams(input, command) {
    for (const stream of this.fs.streams) if (stream) this.fs.close(stream);
    this.folders.fill("/process", [["command", encoder.encode(command.join("\0"))], ["input", input], ["lacks", NO_BYTES]]);
    this.fs.open("/process/input", "r");
    this.fs.open("/process/output", "w+");
    this.fs.open("/process/errors", "w+");
    this.fs.chmod("/process", READ_ONLY);
  }

  /**
   * Runs `arguments` within `seconds`, and within so many bytes of `memory`, `output`, `errors` and `scratch`.
   * What one that `stays` leaves, with its `files` as data, is where each later one that `is_program` starts.
   * One that `collects` gives back the files that it wrote.
   */
  run(request, files) {
    const start = request.is_program ? this.program : this.blank;
    for (const [bytes, address] of start.memory) this.module.HEAPU8.set(bytes, address);
    this.module.stackRestore(this.stack);
    this.fs.chdir("/");
    this.folders.fill("/scratch", start.data);
    this.fs.chdir("/scratch");
    this.openStreams(files.get("/input") ?? NO_BYTES, [this.seed, ...request.arguments]);

    const head = this.execute(request);
    if (request.stays) this.program = {memory: this.copyMemory(), data: files};
    const lacks = this.fs.readFile("/process/lacks", {encoding: "utf8"});
    const written = request.collects ? this.folders.collect("/scratch") : new Map();
    for (const name of ["output", "errors"]) written.set(`/${name}`, this.fs.readFile(`/process/${name}`));
    return {head: lacks ? {lacks} : head, files: written};
  }

  execute(request) {
    this.startTop = this.top;
    const limits = new Limits(request, () => this.top - this.startTop);
    const ending = {status: 0};
    try {
      this.limits = limits;
      this.fs.ignorePermissions = false;
      this.module._PyRun_SimpleString(this.mainCode);
    } catch (error) {
      if (error instanceof Killed) ending.status = 1;
      else if (error.name === "ExitStatus") ending.status = error.status & 0xFF;
      else if (["RangeError", "InternalError"].includes(error.name)) Object.assign(ending, {status: 1, is_too_deep: true});
      else ending.failure = String(error);
    } finally {
      this.limits = null;
      this.fs.ignorePermissions = true;
    }
    limits.checkMemory();
    return {...ending, breach: limits.breach};
  }
}
