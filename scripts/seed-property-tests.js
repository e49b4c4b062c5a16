import fc from "fast-check";

// One seed for every property test, so that a failure in CI happens on a laptop too.
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1990) });
