// The worker, which is ended and started anew when a program cannot be stopped from inside.
class Stopped extends Error {}

class Engine {
  /** A request that gives no sign of life for `patience` seconds is given up. */
  constructor(patience, onNews) {
    this.patience = patience;
    this.onNews = onNews;
    this.worker = null;
  }

  /** Resolves once it can be asked. */
  start() {
    if (this.worker) return this.started;
    this.worker = new Worker("worker.js", {type: "module"});
    this.worker.onmessage = ({data}) => this.hear(data);
    this.worker.onerror = event => this.hear({failure: event.message ?? "its files could not be loaded"});
    this.started = this.nextAnswer();
    return this.started;
  }

  nextAnswer() {
    return new Promise((resolve, reject) => {
      this.awaited = {resolve, reject};
    });
  }

  hear({news, answer, failure}) {
    this.silentSeconds = 0;
    if (news) this.onNews(news);
    else if (answer) this.awaited.resolve(answer);
    else this.stop(new Error(`The checker failed, through no fault of your program: ${failure}. Reload the page, or try a newer browser.`));
  }

  /** One at a time. */
  async ask(request) {
    await this.start();
    this.silentSeconds = 0;
    // Ticks are counted, and not the clock, which runs on while a laptop sleeps.
    const watchdog = setInterval(() => {
      if (++this.silentSeconds < this.patience) return;
      this.stop(new Error(`The check was given up after ${this.patience} seconds without a sign of life. The likeliest cause is one step of your program that takes very long, such as a sum over a huge range.`));
    }, 1000);
    try {
      const answer = this.nextAnswer();
      this.worker.postMessage(request);
      return await answer;
    } finally {
      clearInterval(watchdog);
    }
  }

  stop(reason = new Stopped()) {
    this.worker?.terminate();
    this.worker = null;
    this.awaited.reject(reason);
  }
}
