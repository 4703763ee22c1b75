#include "tests/core/project/mod_fixture.h"

#include "core/game/titles.h"
#include "core/map/things.h"
#include "core/project/checks/project_rules.h"
#include "tests/support/files.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

#include <QRegularExpression>

namespace wadwright::test {

QString iwadWithThings(const std::vector<int>& types) {
    MapBuilder builder;
    builder.box({0, 0}, {2048, 256});
    builder.map.things.add(thingOfType(playerOneStart, {64, 128}));
    for (double x = 0; const int type : types)
        builder.map.things.add(thingOfType(type, {x += 256, 128}));
    const QByteArray sprite = patchBytes(16, 32, [](int, int) { return spriteIndex; }, {8, 32});
    WadBuilder iwad = testIwad();
    iwad.add("SS_START").add("AAAAA0", sprite).add("AAAAB0", sprite).add("BBBBA0", sprite).add("SS_END");
    return iwad.addMap(builder.map).write("mods/doom2.wad");
}

std::shared_ptr<const Project> openMod(const QList<ZipItem>& files, const std::vector<int>& types,
                                       std::optional<Port> port) {
    return unwrap(openProject(
        {.files = {iwadWithThings(types), writeScratch("mods/mod.pk3", zipOf(files))}, .choice = {.port = port}}));
}

std::string describeType(const Project& project, int type) {
    const ThingType* thing = project.tables.thing(type);
    return thing ? formatted("{}|{}|{}|{}|{}x{}", thing->name, thing->className, groupOf(*thing), thing->sprite,
                             thing->radius, thing->height)
                 : "none";
}

QString warningsOf(const Project& project) {
    QStringList lines;
    for (const std::string& warning : project.warnings)
        lines << QString::fromStdString(warning).remove(QRegularExpression("^.*mod\\.pk3/"));
    return lines.join(u'\n');
}

QString problemsOf(const std::shared_ptr<const Project>& project, Check check) {
    const MapEntry entry = unwrap(project->findMap({}));
    const Map map = unwrap(readMap(entry));
    QStringList lines;
    for (const Problem& problem : checkMap(map, rulesFor(project, map, entry)))
        if (problem.check == check)
            lines << QString::fromStdString(problem.message);
    return lines.join(u'\n');
}

} // namespace wadwright::test
