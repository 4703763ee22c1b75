// Makes up for what Qt's JavaScript engine would otherwise get wrong without a word. Returns a function that lists the
// reasons of the rejected promises that nothing has handled.
(function (global) {
    "use strict";

    const apply = Reflect.apply;

    // Puts a call of `check(receiver, first, second)` before a built-in method.
    function precede(owner, name, check) {
        const method = owner[name];
        const value = function (...values) {
            check(this, values[0], values[1]);
            return apply(method, this, values);
        };
        Object.defineProperty(owner, name, { value, writable: true, enumerable: false, configurable: true });
    }

    // The constructor refuses a pattern that the engine cannot compile, but as a literal it just never matches.
    const NativeRegExp = RegExp;
    let lastChecked;
    function checkPattern(pattern) {
        if (!(pattern instanceof NativeRegExp) || pattern === lastChecked)
            return;
        try {
            new NativeRegExp(pattern.source, pattern.flags);
        } catch (error) {
            const cause = pattern.source.includes("(?<=") || pattern.source.includes("(?<!") ? "lookbehind is not supported"
                : pattern.unicode && pattern.source.toLowerCase().includes("\\p{") ? "\\p{...} is not supported"
                : "it is invalid, or not supported";
            throw new SyntaxError(`regular expression ${pattern}: ${cause}`);
        }
        lastChecked = pattern;
    }
    for (const name of ["exec", "test"])
        precede(RegExp.prototype, name, checkPattern);
    for (const name of ["search", "split"])
        precede(String.prototype, name, (text, pattern) => checkPattern(pattern));
    precede(String.prototype, "replace", (text, pattern, replacement) => {
        checkPattern(pattern);
        if (pattern instanceof NativeRegExp && typeof replacement === "string" && replacement.includes("$<") &&
            pattern.source.includes("(?<"))
            throw new SyntaxError(`regular expression ${pattern}: $<name> is not supported; use $1`);
    });

    // The engine forgets a rejection that has no handler.
    const NativePromise = Promise;
    const then = NativePromise.prototype.then;
    const stateKey = Symbol("state");
    const unhandled = new Set();
    let isWatching = false;
    global.Promise = class Promise extends NativePromise {
        constructor(executor) {
            super(executor);
            // `then` makes a promise too.
            if (isWatching)
                return;
            const state = { isHandled: false };
            Object.defineProperty(this, stateKey, { value: state });
            isWatching = true;
            then.call(this, undefined, reason => {
                state.reason = reason;
                if (!state.isHandled)
                    unhandled.add(state);
            });
            isWatching = false;
        }

        then(onFulfilled, onRejected) {
            this[stateKey].isHandled = true;
            unhandled.delete(this[stateKey]);
            return then.call(this, onFulfilled, onRejected);
        }
    };
    return () => Array.from(unhandled).map(state => state.reason);
})
