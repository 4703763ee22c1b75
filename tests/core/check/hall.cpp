#include "tests/core/check/hall.h"

#include "core/check/port_guess.h"
#include "core/map/dialect.h"
#include "core/tables/load_tables.h"
#include "tests/support/scenes.h"

#include <QStringList>

namespace wadwright::test {

Rules rulesOf(const Map& map, std::optional<Port> port, Game game) {
    static std::map<Game, std::shared_ptr<const GameTables>> tables;
    if (!tables[game])
        tables[game] = std::make_shared<const GameTables>(must(loadTables(game)));
    const TargetEngine any(tables[game], Port::ZDoom, dialectOf(map));
    return {.target = any.with(port.value_or(guessPort(any, {}))),
            .findPicture = [](const std::string& name, bool isFlat) -> PictureFacts {
                const bool isAFlat = name == "FLOOR" || name == "CEIL" || name == "FWATER1";
                if (!isAFlat && name != "WALL")
                    return {PortSet()};
                return {isAFlat == isFlat ? PortSet::all() : PortSet{Port::ZDoom}};
            }};
}

QString found(const std::vector<Problem>& problems) {
    QStringList list;
    for (const Problem& problem : problems)
        list << QString::fromStdString(
            formatted("{} {} {}", wordFor(problem.check), wordFor(problem.culprit.kind), problem.culprit.index));
    return list.join("; ");
}

QString found(const Map& map, std::optional<Port> port) {
    return found(checkMap(map, rulesOf(map, port)));
}

QString said(const std::vector<Problem>& problems, Check check) {
    QStringList lines;
    for (const Problem& problem : problems)
        if (problem.check == check)
            lines << QString::fromStdString(formatted("{}: {}", wordFor(problem.severity), problem.message));
    return lines.join('\n');
}

QString said(const Map& map, Check check, std::optional<Port> port, Game game) {
    return said(checkMap(map, rulesOf(map, port, game)), check);
}

} // namespace wadwright::test
