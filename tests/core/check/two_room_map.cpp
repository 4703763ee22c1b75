#include "tests/core/check/two_room_map.h"

#include "core/check/port_guess.h"
#include "core/game_tables/load_tables.h"
#include "core/map/dialect.h"
#include "tests/support/scenes.h"

#include <QStringList>

namespace wadwright::test {

CheckRules testRules(const Map& map, std::optional<Port> port, Game game) {
    static std::map<Game, std::shared_ptr<const GameTables>> tables;
    if (!tables[game])
        tables[game] = std::make_shared<const GameTables>(unwrap(loadTables(game)));
    const TargetEngine any(tables[game], Port::ZDoom, dialectOf(map));
    return {.target = any.with(port.value_or(guessPort(any, {}))),
            .findPicture = [](const std::string& name, bool isFlat) -> PictureInfo {
                const bool isAFlat = name == "FLOOR" || name == "CEIL" || name == "FWATER1";
                if (!isAFlat && name != "WALL")
                    return {PortSet()};
                return {isAFlat == isFlat ? PortSet::all() : PortSet{Port::ZDoom}};
            }};
}

QString summarise(const std::vector<Problem>& problems) {
    QStringList list;
    for (const Problem& problem : problems)
        list << QString::fromStdString(
            formatted("{} {} {}", wordFor(problem.check), wordFor(problem.element.kind), problem.element.index));
    return list.join("; ");
}

QString summarise(const Map& map, std::optional<Port> port) {
    return summarise(checkMap(map, testRules(map, port)));
}

QString messagesOf(const std::vector<Problem>& problems, Check check) {
    QStringList lines;
    for (const Problem& problem : problems)
        if (problem.check == check)
            lines << QString::fromStdString(formatted("{}: {}", wordFor(problem.severity), problem.message));
    return lines.join('\n');
}

QString messagesOf(const Map& map, Check check, std::optional<Port> port, Game game) {
    return messagesOf(checkMap(map, testRules(map, port, game)), check);
}

} // namespace wadwright::test
