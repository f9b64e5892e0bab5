/** Keeps requests to the server from overtaking or crowding each other. */

/** Guards against answers that overtake each other: only the newest call of the returned function resolves. */
export function newestOnly() {
  let newest = 0;
  /** @template T @param {Promise<T>} answer @returns {Promise<T>} */
  return (answer) => {
    const mine = ++newest;
    return new Promise((resolve, reject) => {
      answer.then(
        (value) => mine === newest && resolve(value),
        (error) => mine === newest && reject(error),
      );
    });
  };
}

/** The returned function begins each request once those before it have ended, well or not. */
export function inOrder() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @template T @param {() => T | Promise<T>} request @returns {Promise<T>} */
  return (request) => {
    const answer = last.then(request);
    last = answer.catch(() => undefined);
    return answer;
  };
}

/** Runs a job once at a time. Calls meanwhile build no queue: they have it run once more afterwards. @param {() => Promise<unknown>} job */
export function withoutQueue(job) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await job();
      }
    } finally {
      running = false;
    }
  };
}
