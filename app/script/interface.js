// Defines the `map` and `console` objects that scripts use. `host` is a ScriptHost, which does the editing.
(function (global, host, lazyArray) {
    "use strict";

    const listNames = { vertex: "vertices", linedef: "linedefs", sidedef: "sidedefs", sector: "sectors", thing: "things" };
    const selectable = ["vertex", "linedef", "sector", "thing"];
    const references = new Map([
        ["linedef v1", "vertex"],
        ["linedef v2", "vertex"],
        ["linedef sidefront", "sidedef"],
        ["linedef sideback", "sidedef"],
        ["sidedef sector", "sector"],
    ]);
    const aliases = new Map([["linedef front", "sidefront"], ["linedef back", "sideback"]]);

    // A map element is a proxy for a handle, which has `kind`, `index()` and `set(name, value)`. Reading this key from
    // an element returns its handle.
    const handleKey = Symbol("handle");
    // Each element has only one proxy, so that scripts can compare elements with ===.
    const proxyCache = { vertex: [], linedef: [], sidedef: [], sector: [], thing: [] };
    // This caches the ids of each kind until elements are added or removed.
    let liveIds = {};

    const handleOf = value => (typeof value === "object" && value !== null ? value[handleKey] : undefined);

    function describe(value) {
        const handle = handleOf(value);
        if (handle)
            return `${handle.kind} ${handle.index()}`;
        if (Array.isArray(value))
            return `[${value.map(describe).join(", ")}]`;
        return typeof value === "object" && !(value instanceof Error) ? JSON.stringify(value) : String(value);
    }

    function throwTypeError(what, wanted, value) {
        throw new TypeError(`${what} must be ${wanted}, not ${typeof value === "string" ? `"${value}"` : describe(value)}`);
    }

    const number = (what, value) => (Number.isFinite(value) ? value : throwTypeError(what, "a number", value));

    function point(what, value) {
        const isPoint = Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
        return isPoint ? value : throwTypeError(what, "[x, y]", value);
    }

    function liveIndex(handle) {
        if (!host.exists(handle.kind, handle.index()))
            throw new Error(`${handle.kind} ${handle.index()} has been removed`);
        return handle.index();
    }

    function indexOf(what, kinds, value) {
        const handle = handleOf(value);
        return handle && kinds.includes(handle.kind) ? liveIndex(handle)
            : throwTypeError(what, `a ${kinds.join(" or ")}`, value);
    }

    function primitive(name, value) {
        const isPrimitive = value === undefined || value === null || ["boolean", "string"].includes(typeof value);
        return isPrimitive || Number.isFinite(value) ? value
            : throwTypeError(name, "a number, a string, true or false", value);
    }

    function read(handle, key) {
        const name = aliases.get(`${handle.kind} ${key}`) || key;
        const index = liveIndex(handle);
        const value = host.get(handle.kind, index, name);
        const target = references.get(`${handle.kind} ${name}`);
        if (target === "sidedef" && host.exists(target, value) && host.isShared(value))
            return sideOf(index, name);
        return target ? element(target, value) : value;
    }

    function write(handle, key, value) {
        const name = aliases.get(`${handle.kind} ${key}`) || key;
        const target = references.get(`${handle.kind} ${name}`);
        liveIndex(handle);
        if (!target || typeof value === "number")
            handle.set(name, primitive(name, value));
        else
            handle.set(name, value === null ? -1 : indexOf(name, [target], value));
        return true;
    }

    function valuesOf(handle) {
        const values = {};
        for (const name of Array.from(host.names(handle.kind, liveIndex(handle))))
            values[name] = host.get(handle.kind, handle.index(), name);
        return values;
    }

    const traps = {
        get(handle, key) {
            switch (key) {
            case handleKey: return handle;
            case "kind": return handle.kind;
            case "index": return handle.index();
            case "exists": return host.exists(handle.kind, handle.index());
            // In UDMF a reference to an element is its index, so an element converts to that number.
            case Symbol.toPrimitive: case "valueOf": return handle.index;
            case "toString": return () => String(handle.index());
            case "toJSON": return () => valuesOf(handle);
            default: return typeof key === "string" ? read(handle, key) : undefined;
            }
        },
        set(handle, key, value) {
            if (key === "kind" || key === "index" || key === "exists")
                throw new TypeError(`${key} cannot be set`);
            return write(handle, key, value);
        },
        deleteProperty: (handle, key) => write(handle, key, undefined),
        has: (handle, key) => typeof key === "string" && read(handle, key) !== undefined,
        // The engine lists only the keys that the proxy's target has too. Their values still come from `get`.
        ownKeys(handle) {
            const names = Array.from(host.names(handle.kind, liveIndex(handle)));
            for (const name of names.filter(key => !(key in handle)))
                handle[name] = undefined;
            return names;
        },
    };

    const element = (kind, index) => (host.exists(kind, index) ? proxyOf(kind, index) : null);

    function proxyOf(kind, index) {
        if (!proxyCache[kind][index]) {
            const set = (name, value) => host.set(kind, index, name, value);
            proxyCache[kind][index] = new Proxy({ kind, index: () => index, set }, traps);
        }
        return proxyCache[kind][index];
    }

    // Returns a shared sidedef as reached through one linedef. Changing it gives that linedef its own copy.
    function sideOf(line, reference) {
        const index = () => (host.exists("linedef", line) ? host.get("linedef", line, reference) : -1);
        const set = invalidatingIds((name, value) => host.setOnSide(line, reference === "sideback", name, value));
        return new Proxy({ kind: "sidedef", index, set }, traps);
    }

    // Wraps an operation that may add or remove elements, so that it clears the cached ids.
    function invalidatingIds(operation) {
        return (...values) => {
            const result = operation(...values);
            liveIds = {};
            return result;
        };
    }

    const elementsOf = (kind, indices) => Array.from(indices).map(index => element(kind, index));

    function selectionOf(what, chosen, kinds = selectable) {
        const selection = { vertex: [], linedef: [], sector: [], thing: [] };
        for (const value of Array.isArray(chosen) ? chosen : [chosen]) {
            const index = indexOf(`the argument of ${what}`, kinds, value);
            selection[value.kind].push(index);
        }
        return selection;
    }

    function createdElementsOf(selection) {
        const created = {};
        for (const kind of selectable)
            created[listNames[kind]] = elementsOf(kind, selection[kind]);
        return created;
    }

    const makeFinder = kind => (x, y) => element(kind, host.at(kind, number("x", x), number("y", y)));
    const makeOperation = (name, kinds) => invalidatingIds(chosen => host.apply(name, selectionOf(name, chosen, kinds)));
    const centre = about => (about === undefined ? [] : point("the centre", about));

    const map = {
        name: host.mapInfo().name,
        format: host.mapInfo().format,

        sectorAt: makeFinder("sector"),
        lineAt: makeFinder("linedef"),
        vertexAt: makeFinder("vertex"),
        thingAt: makeFinder("thing"),

        draw: invalidatingIds((points, options = {}) => {
            if (!Array.isArray(points))
                throwTypeError("the argument of draw", "a list of points", points);
            const coordinates = [];
            for (const corner of points)
                coordinates.push(...point("a point", corner));
            return createdElementsOf(host.draw(coordinates, options.closed === undefined || Boolean(options.closed)));
        }),
        addThing: invalidatingIds(properties => {
            const all = Object.assign({}, properties);
            const others = {};
            for (const name of Object.keys(all).filter(key => key !== "x" && key !== "y"))
                others[name] = primitive(name, all[name]);
            return element("thing", host.addThing(number("type", all.type), number("x", all.x), number("y", all.y), others));
        }),
        split: invalidatingIds((line, x, y) =>
            element("vertex", host.split(indexOf("the first argument of split", ["linedef"], line),
                number("x", x), number("y", y)))),

        remove: makeOperation("remove"),
        dissolve: makeOperation("dissolve"),
        flip: makeOperation("flip", ["linedef", "sector"]),
        join: makeOperation("join", ["sector"]),
        merge: makeOperation("merge", ["sector"]),
        makeDoor: makeOperation("makeDoor", ["sector"]),

        move: invalidatingIds((chosen, x, y) => host.move(selectionOf("move", chosen), number("x", x), number("y", y))),
        rotate: invalidatingIds((chosen, degrees, about) =>
            host.transform(selectionOf("rotate", chosen), 1, 1, number("the angle", degrees), centre(about))),
        scale: invalidatingIds((chosen, x, y = x, about = undefined) =>
            host.transform(selectionOf("scale", chosen), number("a factor", x), number("a factor", y), 0, centre(about))),
        duplicate: invalidatingIds((chosen, x, y) =>
            createdElementsOf(host.duplicate(selectionOf("duplicate", chosen), number("x", x), number("y", y)))),

        undo: invalidatingIds(() => host.undo()),
        redo: invalidatingIds(() => host.redo()),
    };
    for (const kind of Object.keys(listNames)) {
        const itemOf = index => proxyOf(kind, index);
        const get = () => {
            if (!liveIds[kind])
                liveIds[kind] = new Uint32Array(host.ids(kind));
            return lazyArray(liveIds[kind], itemOf);
        };
        Object.defineProperty(map, listNames[kind], { get, enumerable: true });
    }

    const log = (...values) => host.log(values.map(describe).join(" "));
    global.map = Object.freeze(map);
    global.console = { log, info: log, warn: log, error: log };
})
