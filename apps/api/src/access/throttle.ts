import type { Request, Response } from "express";
import { ipKeyGenerator, rateLimit } from "express-rate-limit";
import { Problem } from "../http/problem";

const WINDOW_MINUTES = 10;
const GUESSES_AT_ONE_ACCOUNT = 10;
/** A whole table can share one address, so this is well above what they would mistype. */
const GUESSES_IN_ALL = 60;

/** Counts a client's try at an account's password, unless it succeeds, and throws once there are too many. */
export type GuessThrottle = (request: Request, response: Response, account: string) => Promise<void>;

export function createGuessThrottle(): GuessThrottle {
  const atOneAccount = limiter(GUESSES_AT_ONE_ACCOUNT, ({ locals }) => locals.account);
  const inAll = limiter(GUESSES_IN_ALL, () => "");

  return async (request, response, account) => {
    response.locals.account = account.trim().toLowerCase();
    await atOneAccount(request, response);
    await inAll(request, response);
  };
}

function limiter(
  limit: number,
  subject: (response: Response) => string,
): (request: Request, response: Response) => Promise<void> {
  const count = rateLimit({
    windowMs: WINDOW_MINUTES * 60_000,
    limit,
    skipSuccessfulRequests: true,
    validate: false,
    keyGenerator: ({ ip = "" }, response) => `${ipKeyGenerator(ip)} ${subject(response)}`,
    handler: (_request, _response, next) =>
      next(new Problem(429, `Too many wrong passwords. Try again in ${WINDOW_MINUTES} minutes.`)),
  });
  // The middleware is async, and Node prints a warning when such a function goes through promisify.
  return (request, response) =>
    new Promise((resolve, reject) =>
      count(request, response, (error) => (error ? reject(error) : resolve())),
    );
}
