// Works around cases in which Qt's JavaScript engine silently misbehaves. Returns a function that lists the reasons of
// all unhandled promise rejections.
(function (global) {
    "use strict";

    const apply = Reflect.apply;

    // Wraps a built-in method so that `check(receiver, first, second)` is called before it.
    function addCheck(owner, name, check) {
        const method = owner[name];
        const value = function (...values) {
            check(this, values[0], values[1]);
            return apply(method, this, values);
        };
        Object.defineProperty(owner, name, { value, writable: true, enumerable: false, configurable: true });
    }

    // The RegExp constructor throws for a pattern that the engine cannot compile, but the same pattern written as a
    // literal just never matches.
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
        addCheck(RegExp.prototype, name, checkPattern);
    for (const name of ["search", "split"])
        addCheck(String.prototype, name, (text, pattern) => checkPattern(pattern));
    addCheck(String.prototype, "replace", (text, pattern, replacement) => {
        checkPattern(pattern);
        if (pattern instanceof NativeRegExp && typeof replacement === "string" && replacement.includes("$<") &&
            pattern.source.includes("(?<"))
            throw new SyntaxError(`regular expression ${pattern}: $<name> is not supported; use $1`);
    });

    // The engine ignores a rejected promise that has no handler, so rejections are tracked here.
    const NativePromise = Promise;
    const then = NativePromise.prototype.then;
    const stateKey = Symbol("state");
    const unhandled = new Set();
    let isWatching = false;
    global.Promise = class Promise extends NativePromise {
        constructor(executor) {
            super(executor);
            // The call of `then` below creates a promise too, which must not be tracked.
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
