// Returns the function `lazyArray(ids, itemOf)`, which behaves like `Array.from(ids, itemOf)` but takes constant time.
// Its result is a proxy, and the array behind it is filled only when the script needs more than one item or the length.
// So each `map.linedefs` can be a new array that the script may change, and `map.linedefs[i]` in a loop is still cheap.
(function () {
    "use strict";

    const apply = Reflect.apply;
    const arrayKey = Symbol("array");
    const arrayMethods = new Set(Reflect.ownKeys(Array.prototype).map(key => Array.prototype[key]));
    const isArrayMethod = value => typeof value === "function" && value !== Array && arrayMethods.has(value);
    const unwrapped = value => (Array.isArray(value) && value[arrayKey]) || value;

    function Handler(ids, itemOf) {
        this.ids = ids; // This is null once the array is filled.
        this.itemOf = itemOf;
    }
    Handler.prototype = {
        filled(array) {
            for (let i = 0; this.ids && i < this.ids.length; ++i)
                array.push(this.itemOf(this.ids[i]));
            this.ids = null;
            return array;
        },
        get(array, key, proxy) {
            if (this.ids) {
                if (key === "length")
                    return this.ids.length;
                const index = typeof key === "string" ? key >>> 0 : -1;
                if (index >= 0 && index < this.ids.length && `${index}` === key)
                    return this.itemOf(this.ids[index]);
            }
            const value = this.filled(array)[key];
            switch (key) {
            case arrayKey: return array;
            case "toJSON": return () => array;
            case Symbol.toStringTag: return "Array";
            default: return isArrayMethod(value) ? (...values) => invoke(value, proxy, values) : value;
            }
        },
        set(array, key, value) {
            return Reflect.set(this.filled(array), key, value);
        },
    };
    for (const trap of ["has", "ownKeys", "getOwnPropertyDescriptor", "defineProperty", "deleteProperty", "preventExtensions"])
        Handler.prototype[trap] = function (array, ...values) {
            return Reflect[trap](this.filled(array), ...values);
        };

    // Qt's array methods, `apply` and `instanceof` bypass a proxy's handler, so they are given the array itself.
    function invoke(method, receiver, values) {
        const array = Array.isArray(receiver) && isArrayMethod(method) ? unwrapped(receiver) : receiver;
        const result = apply(method, array, values);
        return result === array ? receiver : result;
    }

    const define = (owner, key, value) => Object.defineProperty(owner, key, { value, writable: true, configurable: true });
    define(Function.prototype, "call", function (receiver, ...values) {
        return invoke(this, receiver, values);
    });
    define(Function.prototype, "apply", function (receiver, values) {
        return invoke(this, receiver, values === undefined || values === null ? [] : values);
    });
    define(Array, Symbol.hasInstance, function (value) {
        return this.prototype.isPrototypeOf(unwrapped(value));
    });

    return (ids, itemOf) => new Proxy([], new Handler(ids, itemOf));
})
