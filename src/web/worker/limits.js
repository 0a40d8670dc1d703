// Watches one process. It is asked for a signal every few hundred loops or calls, and each time is a step.
const SIGTERM = 15;
const SIGVTALRM = 26;
/** A longer wait between steps may be a sleeping laptop or a frozen tab, so no more of it counts. */
const LONGEST_STEP_MS = 1000;
const MS_BETWEEN_SIGNALS = 20;

/** Thrown through the interpreter, whose memory is put back afterwards. */
class Killed {}

class Limits {
  /** `memoryUsed` gives the bytes that the process has taken. */
  constructor(request, memoryUsed) {
    this.request = request;
    this.memoryUsed = memoryUsed;
    this.room = {"/process/output": request.output + 1, "/process/errors": request.errors ?? request.output};
    this.scratchUsed = 0;
    this.nextSignal = 0;
    this.restartClock();
  }

  restartClock() {
    this.seconds = 0;
    this.lastStep = performance.now();
  }

  /** Returns the signal to send, or 0. */
  step(now) {
    this.seconds += Math.min(now - this.lastStep, LONGEST_STEP_MS) / 1000;
    this.lastStep = now;
    if (this.seconds > this.request.seconds) this.breach ??= "cpu";
    this.checkMemory();
    if (now < this.nextSignal || !(this.breach || this.request.is_host)) return 0;
    this.nextSignal = now + MS_BETWEEN_SIGNALS;
    // The second is the timer by which a host looks for floods.
    return this.breach ? SIGTERM : SIGVTALRM;
  }

  checkMemory() {
    if (this.memoryUsed() > this.request.memory) this.breach ??= "memory";
  }

  /** `write` is given how many of the bytes may be written. */
  write(path, position, length, write) {
    const room = this.room[path];
    if (room === undefined) this.scratchUsed += length;
    if (this.scratchUsed > this.request.scratch) this.kill("scratch");
    const written = write(Math.max(0, Math.min(length, (room ?? Infinity) - position)));
    if (position + length >= room) this.kill("output");
    // Each of a host's replies ends a job.
    if (this.request.is_host && path === "/process/output") this.restartClock();
    return written;
  }

  kill(breach) {
    this.breach ??= breach;
    throw new Killed();
  }
}
