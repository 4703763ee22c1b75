// Makes the `map` and `console` that scripts see. `host` is a ScriptHost, which does the editing.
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

    // An element is a proxy for a handle: its kind, its index() and a set(name, value). This key asks one for its handle.
    const handleKey = Symbol("handle");
    // One proxy for each element, so that === compares them.
    const known = { vertex: [], linedef: [], sidedef: [], sector: [], thing: [] };
    // The ids of each kind, kept until elements come or go.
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

    function refuse(what, wanted, value) {
        throw new TypeError(`${what} must be ${wanted}, not ${typeof value === "string" ? `"${value}"` : describe(value)}`);
    }

    const number = (what, value) => (Number.isFinite(value) ? value : refuse(what, "a number", value));

    function point(what, value) {
        const isPoint = Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
        return isPoint ? value : refuse(what, "[x, y]", value);
    }

    function liveIndex(handle) {
        if (!host.exists(handle.kind, handle.index()))
            throw new Error(`${handle.kind} ${handle.index()} has been removed`);
        return handle.index();
    }

    function indexOf(what, kinds, value) {
        const handle = handleOf(value);
        return handle && kinds.includes(handle.kind) ? liveIndex(handle) : refuse(what, `a ${kinds.join(" or ")}`, value);
    }

    function plain(name, value) {
        const isPlain = value === undefined || value === null || ["boolean", "string"].includes(typeof value);
        return isPlain || Number.isFinite(value) ? value : refuse(name, "a number, a string, true or false", value);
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
            handle.set(name, plain(name, value));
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
            // A reference is a number in UDMF, so an element also serves as one.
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
        if (!known[kind][index]) {
            const set = (name, value) => host.set(kind, index, name, value);
            known[kind][index] = new Proxy({ kind, index: () => index, set }, traps);
        }
        return known[kind][index];
    }

    // A shared sidedef that was reached through a line. Changing it gives that line one of its own.
    function sideOf(line, reference) {
        const index = () => (host.exists("linedef", line) ? host.get("linedef", line, reference) : -1);
        const set = reshaping((name, value) => host.setOnSide(line, reference === "sideback", name, value));
        return new Proxy({ kind: "sidedef", index, set }, traps);
    }

    // Marks an operation that may add or remove elements.
    function reshaping(operation) {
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
            const index = indexOf(`what ${what} is given`, kinds, value);
            selection[value.kind].push(index);
        }
        return selection;
    }

    function madeOf(selection) {
        const made = {};
        for (const kind of selectable)
            made[listNames[kind]] = elementsOf(kind, selection[kind]);
        return made;
    }

    const finder = kind => (x, y) => element(kind, host.at(kind, number("x", x), number("y", y)));
    const applier = (name, kinds) => reshaping(chosen => host.apply(name, selectionOf(name, chosen, kinds)));
    const centre = about => (about === undefined ? [] : point("the centre", about));

    const map = {
        name: host.facts().name,
        format: host.facts().format,

        sectorAt: finder("sector"),
        lineAt: finder("linedef"),
        vertexAt: finder("vertex"),
        thingAt: finder("thing"),

        draw: reshaping((points, options = {}) => {
            if (!Array.isArray(points))
                refuse("what draw is given", "a list of points", points);
            const coordinates = [];
            for (const corner of points)
                coordinates.push(...point("a point", corner));
            return madeOf(host.draw(coordinates, options.closed === undefined || Boolean(options.closed)));
        }),
        addThing: reshaping(properties => {
            const all = Object.assign({}, properties);
            const others = {};
            for (const name of Object.keys(all).filter(key => key !== "x" && key !== "y"))
                others[name] = plain(name, all[name]);
            return element("thing", host.addThing(number("type", all.type), number("x", all.x), number("y", all.y), others));
        }),
        split: reshaping((line, x, y) =>
            element("vertex", host.split(indexOf("what split is given", ["linedef"], line), number("x", x), number("y", y)))),

        remove: applier("remove"),
        dissolve: applier("dissolve"),
        flip: applier("flip", ["linedef", "sector"]),
        join: applier("join", ["sector"]),
        merge: applier("merge", ["sector"]),
        makeDoor: applier("makeDoor", ["sector"]),

        move: reshaping((chosen, x, y) => host.move(selectionOf("move", chosen), number("x", x), number("y", y))),
        rotate: reshaping((chosen, degrees, about) =>
            host.transform(selectionOf("rotate", chosen), 1, 1, number("the angle", degrees), centre(about))),
        scale: reshaping((chosen, x, y = x, about = undefined) =>
            host.transform(selectionOf("scale", chosen), number("a factor", x), number("a factor", y), 0, centre(about))),
        duplicate: reshaping((chosen, x, y) =>
            madeOf(host.duplicate(selectionOf("duplicate", chosen), number("x", x), number("y", y)))),

        undo: reshaping(() => host.undo()),
        redo: reshaping(() => host.redo()),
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
