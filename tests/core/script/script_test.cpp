#include "app/script/script.h"
#include "app/script/script_messages.h"
#include "core/edit/document/transaction.h"
#include "core/game/target_engine.h"
#include "core/game_tables/load_tables.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/scenes.h"

#include <future>
#include <thread>

namespace wadwright::test {
namespace {

/// Runs a script. Returns what it logged, with "|" between the lines, or its error message.
QString outputOf(const QString& source, const Map& map = playableMap().map) {
    QStringList lines;
    const auto edit = runScript({"my é.js", source}, {map}, {.log = [&](const QString& line) { lines << line; }});
    return edit ? lines.join('|') : QString::fromStdString(edit.error().message);
}

} // namespace

class ScriptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsAndEdits_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("output");
        const auto row = [](const char* name, const QString& source, const QString& output) {
            QTest::newRow(name) << "const log = console.log, room = map.sectorAt(64, 64), hall = map.sectors[1];" +
                                       source
                                << output;
        };
        row("lists", "log(map.name, map.format, map.vertices.length, map.sidedefs.length, map.sectors)",
            "MAP01 doom 8 10 [sector 0, sector 1]");
        row("finding",
            "log(map.sectorAt(-9, 0), map.sectorAt(300, 9) === hall, map.thingAt(0, 0), map.vertexAt(1, 250).y)",
            "null true thing 0 256");
        row("references",
            "const l = map.lineAt(256, 64); log(l.back.sector, map.lineAt(0, 64).back, l.v1.x, l.front === l.sidefront,"
            "map.sectors[l.back.sector] === hall); l.back.sector = room; log(l.back.sector + 0)",
            "sector 1 null 256 true true|0");
        row("properties",
            "room.texturefloor = 'nukage1'; room.id += 3; log(JSON.stringify(room), room.nothing, 'id' in room)",
            R"({"heightfloor":0,"heightceiling":128,"texturefloor":"nukage1","textureceiling":"CEIL3_5",)"
            R"("lightlevel":255,"special":0,"id":3} undefined true)");
        row("things",
            "const t = map.addThing({type: 9, x: 1.4, y: 2, skill1: false}); log(t.x, t.skill1, t.skill2, t.skill3);"
            "for (const each of map.things) map.remove(each); log(map.things.length, t.exists)",
            "1 false false true|0 false");
        row("undo",
            "room.lightlevel = 1; map.addThing({type: 9, x: 0, y: 0, angle: 90});"
            "log(map.undo(), map.things.length, room.lightlevel, map.undo(), room.lightlevel, map.undo());"
            "map.redo(); map.redo(); log(map.things[1].angle, map.redo())",
            "true 1 1 true 255 false|90 false");
        row("caught",
            "try { map.addThing({type: 9, x: 0, y: 0, no: 1}) } catch (e) { log(map.things.length, map.undo()) }",
            "1 false");
        row("drawing",
            "log(map.draw([[400, 0], [400, 128]], {closed: false}).sectors.length, map.sectors.length);"
            "map.join([hall, map.sectors[2]]); map.merge([room, hall]); log(map.sectors.length)",
            "1 3|1");
        row("lines",
            "const l = map.lineAt(256, 64); map.flip(l); const v = map.split(l, 250, 32); log(l.front.sector, v.x, "
            "v.y);"
            "map.dissolve(v); log(map.linedefs.length)",
            "sector 1 256 32|9");
        row("transforms",
            "const t = map.things[0]; map.move(t, 6, 0); map.rotate([t], 90, [0, 0]); map.scale(t, -1, 2, [0, 0]);"
            "log(t.x, t.y, t.angle, map.duplicate(hall, 0, -500).sectors[0] === map.sectorAt(300, -450))",
            "64 140 90 true");
        row("promises",
            "Promise.resolve(2).then(x => Promise.all([x, 3])).then(all => log(all));"
            "const late = Promise.reject('late'); Promise.resolve().then(() => 0).then(() => late.catch(log));"
            "let chain = Promise.resolve(0); for (let i = 0; i < 500; ++i) chain = chain.then(n => n + 1);"
            "chain.then(log); log('first')",
            "first|late|[2, 3]|500");
        row("patterns",
            R"(log(/^a\/b$/.test('a/b'), 'a1b'.split(/\d/), 'ab'.replace(/(a)/, '$1$1'), 'ab'.search(/b(?!c)/u)))",
            "true [a, b] aab 1");
        row("held lists",
            "const held = map.things, changed = map.sectors; map.remove(map.things[0]); changed.reverse().pop();"
            "log(held.length, held[0].exists, map.things.length, changed, map.sectors)",
            "1 false 0 [sector 1] [sector 0, sector 1]");
    }

    void readsAndEdits() {
        QFETCH(const QString, source);
        QFETCH(const QString, output);
        QCOMPARE(outputOf(source), output);
    }

    void anErrorNamesItsLine_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("cause");
        for (const auto& [source, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"let = = 1", "SyntaxError"},
                 {"nothing()", "ReferenceError"},
                 {"throw 'words'", "words"},
                 {"throw undefined", "undefined"},
                 {"map.sectorAt(-9, -9).special = 1", "TypeError"},
                 {"map.makeDoor(map.sectorAt(-9, -9))", "must be a sector, not null"},
                 {"map.draw([[0, 0], [1]])", "must be [x, y]"},
                 {"map.draw([[0, 0], [0, 99999], [9, 9]])", "99999"},
                 {"map.things[0].x = NaN", "x must be a number"},
                 {"map.things[0].type = 'imp'", "type must be a whole number"},
                 {"map.sectors[0].heightflor = 8", "no property \"heightflor\""},
                 {"map.sectors[0].texturefloor = 'NINELETTE'", "NINELETTE"},
                 {"map.linedefs[0].v1 = map.sectors[0]", "must be a vertex"},
                 {"map.addThing({x: 0, y: 0})", "type must be a number"},
                 {"const t = map.things[0]; map.remove(t); t.x", "has been removed"},
                 {"[1].forEach(() => map.remove(7))", "not 7"},
                 {"Promise.resolve().then(() => map.remove(7))", "unhandled promise rejection: TypeError"},
                 {"new Promise(resolve => resolve(Promise.reject(new Error('inner')))).then(() => 0)", "inner"},
                 {"/(?<=a)b/.test('ab')", "lookbehind is not supported"},
                 {"'ab'.match(/(?<!c)b/g)", "lookbehind is not supported"},
                 {"'ab'.replace(/\\p{L}/u, '')", "\\p{...} is not supported"},
                 {"'ab'.split(/a**/)", "/a**/: it is invalid"},
                 {"'ab'.search(eval('/(?i:A)/'))", "not supported"},
                 {"'ab'.replace(/(?<first>a)/, '$<first>')", "$<name> is not supported"},
                 {"function f() { return 1 + f() } f()", "RangeError"}})
            QTest::newRow(source) << source << cause;
    }

    void anErrorNamesItsLine() {
        QFETCH(const QString, source);
        QFETCH(const QString, cause);
        const QString error = outputOf("map.things[0].angle = 90;\n\n" + source + ";\nconsole.log('too far');");
        QVERIFY2(error.startsWith("my é.js: line 3: ") && error.contains(cause), qPrintable(error));
    }

    void aListActsAsAnArray() {
        QCOMPARE(outputOf(R"js(
            const uses = ['Array.isArray(a)', 'a instanceof Array', 'a instanceof Map', '({a})', '[0].concat(a)', '[...a]',
                'Object.keys(a)', 'let s = ""; for (const k in a) s += k; s', 'Math.max.apply(null, a)', 'a[7]', 'a[8]',
                'a[-1]', 'a["01"]', 'a[0] = 9', 'a.length = 1', '`${a}`', '1 in a', 'delete a[1]', 'a.reverse() === a',
                '[].push.apply(a, map.things)', 'Object.prototype.toString.call(a)', 'Object.freeze(a)[1]'];
            for (const name of Object.getOwnPropertyNames(Array.prototype).filter(key => !/^length|Locale/.test(key))) {
                const given = /Each|map|filter|find|some|every|reduce|sort/.test(name) ? 'v => v.x - 99' : 'map.vertices[1]';
                uses.push(`a.${name}(${given})`, `[].${name}.call(a, ${given})`);
            }
            for (const use of uses) {
                const outcome = a => JSON.stringify([eval(use), a]);
                if (outcome(map.vertices) !== outcome(Array.from(map.vertices)))
                    console.log(use);
            }
            console.log(uses.length > 60))js"),
                 "true");
    }

    void anEditInAPromiseCallbackIsKept() {
        const auto edit = unwrap(runScript(
            {"later.js", "Promise.resolve(24).then(h => map.sectors[0].heightfloor = h)"}, {playableMap().map}));
        QCOMPARE(edit.result.map.sectors[{0}].floorHeight, 24);
        QCOMPARE(edit.changes.sectors.size(), 1U);
        QCOMPARE(outputOf("Promise.reject('no')"), "my é.js: unhandled promise rejection: no");
    }

    void runawayMemoryIsAnError() {
        const QString error = outputOf("const all = []; for (;;) all.push(new ArrayBuffer(1 << 24))");
        QVERIFY2(error.startsWith("my é.js: the script needed more than "), qPrintable(error));
    }

    void recursionInsideTheEngineIsAnError() {
        for (const char* source : {"let p = {}; for (let i = 0; i < 3e5; ++i) p = new Proxy(p, {}); p.x",
                                   "let a = []; for (let i = 0; i < 3e5; ++i) a = [a]; JSON.stringify(a)"})
            QVERIFY2(outputOf(source).startsWith("my é.js: "), source);
    }

    void theWorkerGetsTheTargetAndTheDefaults() {
        const Dialect dialect{MapFormat::Udmf, "dsda"};
        const auto tables = std::make_shared<const GameTables>(unwrap(loadTables(Game::Heretic)));
        Document document(playableMap().map);
        document.setTarget(std::make_shared<const TargetEngine>(tables, Port::Dsda, dialect));
        const ScriptRequest request = unwrap(decodeRequest(encodeRequest(
            "1", MapSnapshot::of(document), {.exitTexture = "WAYOUT", .wallScales = {{"FINE", {2, 4}}}})));
        QCOMPARE(request.defaults.exitTexture, "WAYOUT");
        QCOMPARE(request.defaults.wallScales.at("FINE").y, 4);
        QCOMPARE(request.snapshot.target->game(), Game::Heretic);
        QCOMPARE(request.snapshot.target->port(), Port::Dsda);
        QVERIFY(request.snapshot.target->dialect() == dialect);
        QVERIFY(!unwrap(decodeRequest(encodeRequest("1", {document.map()}, {}))).snapshot.target);
    }

    void aDamagedResultIsRefused() {
        const QByteArray whole = encodeAnswer(ScriptResult{playableMap().map, {.things = {{0}}}});
        QVERIFY(decodeAnswer(whole));
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(!decodeAnswer(whole.first(size)));
        QVERIFY(!decodeAnswer(encodeAnswer(ScriptResult{playableMap().map, {.things = {{99}}}})));
    }

    void aSharedSidedefChangesForOneLine() {
        Map map = playableMap().map;
        map.linedefs[{1}].front = map.linedefs[{0}].front;
        QCOMPARE(outputOf("const side = map.linedefs[1].front; side.offsetx = 5; side.offsety = 6;"
                          "console.log(map.linedefs[0].front.offsetx, side.offsetx, map.linedefs[1].front.offsety)",
                          map),
                 "0 5 6");
    }

    void aScriptBecomesOneUndoStep() {
        Document document(playableMap().map);
        const WrittenMap before = unwrap(writeBinaryMap(document.map()));
        const ScriptEdit edit = unwrap(runScript(
            {"rooms.js",
             "map.draw([[600, 0], [600, 64], [664, 0]]).sectors[0].texturefloor = 'NEW'; map.remove(map.things)"},
            MapSnapshot::of(document)));
        QCOMPARE(Transaction(document, "Preview").intern("OTHER").index, playableMap().map.names.size());
        VERIFY_OK(applyScriptEdit(document, edit));
        QVERIFY(unwrap(writeBinaryMap(document.map())) == unwrap(writeBinaryMap(edit.result.map)));
        QCOMPARE(document.map().sectors.size(), 3U);
        QCOMPARE(document.stepCount(), 1U);
        QCOMPARE(document.stepName(0), "Run rooms.js");
        VERIFY_ERROR(applyScriptEdit(document, edit), "edited while the script ran");
        document.undo();
        QVERIFY(unwrap(writeBinaryMap(document.map())) == before);
    }

    void aRunawayScriptCanBeCancelled() {
        for (const QString loop : {"for (;;) {}", "for (;;) try { for (;;) map.things[0].angle ^= 1 } catch (e) {}",
                                   "const again = () => { Promise.resolve().then(again) }; again()"}) {
            std::promise<void> running;
            Result<> result;
            std::jthread worker([&](const std::stop_token& stop) {
                const ScriptOptions options{.log = [&](const QString&) { running.set_value(); }, .stop = stop};
                result = runScript({"loop.js", "console.log();" + loop}, {playableMap().map}, options)
                             .transform([](const ScriptEdit&) {});
            });
            running.get_future().wait();
            worker.request_stop();
            worker.join();
            VERIFY_ERROR(result, "cancelled");
        }
    }
};

WADWRIGHT_TEST(ScriptTest);

} // namespace wadwright::test

#include "script_test.moc"
