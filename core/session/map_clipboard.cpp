#include "core/session/map_clipboard.h"

#include "core/edit/operations/geometry/copy.h"
#include "core/edit/selection/edit_mode.h"
#include "core/game/titles.h"
#include "core/game_tables/load_tables.h"
#include "core/map/convert/conversion.h"
#include "core/map/convert/losses.h"
#include "core/map/dialect.h"
#include "core/map/udmf/udmf_reader.h"
#include "core/map/udmf/udmf_writer.h"
#include "core/recovery/journal_records.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace wadwright {
namespace {

/// The data is a recovery journal's snapshot of the map, which has a version number and a checksum. The game's
/// keyword takes the place of the map's name.
constexpr QLatin1StringView ownMimeType{"application/x-wadwright-map"};

Result<std::string> udmfTextOf(const Map& copied) {
    if (copied.format == MapFormat::Udmf)
        return writeUdmfMap(copied);
    const Dialect udmf{MapFormat::Udmf, hasHexenSpecials(copied) ? "zdoom" : "doom"};
    return writeUdmfMap(convertForPaste(copied, formatOnlyTarget(udmf), {}).map);
}

/// Returns true, and records the loss, if the number does not have the same name in both games' tables.
bool isLost(int number, const auto& source, const auto& destination, std::string_view kind, Losses& losses) {
    const auto from = source.find(number);
    const auto to = destination.find(number);
    if (number == 0 ||
        (to == destination.end() ? from == source.end() : from != source.end() && from->second.name == to->second.name))
        return false;
    losses.add(formatted("{} {}{} is left out, because it was copied from another game", kind, number,
                         from == source.end() ? "" : " (" + from->second.name + ")"));
    return true;
}

ClipboardMap forOtherGame(Map map, const GameTables& source, const GameTables& destination) {
    Losses losses;
    for (const ThingId id : map.things.ids() | std::ranges::to<std::vector>()) {
        losses.at("thing", id.index);
        if (isLost(map.things[id].type, source.things, destination.things, "thing type", losses))
            map.things.exchange(id, std::nullopt);
    }
    // Action specials are the same in every game.
    if (!hasHexenSpecials(map)) {
        changeEach(map.linedefs, losses, [&](Linedef& line) {
            if (isLost(line.special, source.lineSpecials, destination.lineSpecials, "special", losses))
                line.special = 0;
        });
        changeEach(map.sectors, losses, [&](Sector& sector) {
            if (isLost(sector.special, source.sectors.specials, destination.sectors.specials, "sector special", losses))
                sector.special = 0;
        });
    }
    return {std::move(map), losses.lines()};
}

} // namespace

void putOnClipboard(const Map& copied, Game game) {
    auto* data = new QMimeData;
    data->setData(ownMimeType,
                  journalSnapshot({.map = std::string(gameKeywords[static_cast<std::size_t>(game)])}, copied));
    if (const Result<std::string> text = udmfTextOf(copied))
        data->setText(QString::fromStdString(*text));
    QGuiApplication::clipboard()->setMimeData(data);
}

Result<ClipboardMap> mapFromClipboard(const GameTables& tables) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data && data->hasFormat(ownMimeType)) {
        return readJournal(data->data(ownMimeType)).and_then([&](JournalContents read) -> Result<ClipboardMap> {
            const Game game = parseEnum<Game>(read.header.map, gameKeywords).value_or(tables.game);
            if (game == tables.game)
                return ClipboardMap{std::move(read.map)};
            return loadTables(game).transform(
                [&](const GameTables& source) { return forOtherGame(read.map, source, tables); });
        });
    }
    if (!data || data->text().trimmed().isEmpty())
        return fail("nothing has been copied");
    const Result<Map> map = readUdmfMap(data->text().toStdString());
    if (!map)
        return fail("the text on the clipboard is not UDMF ({})", map.error().message);
    // Copying the whole map leaves out what cannot be pasted, such as linedefs whose vertices are missing.
    const MapIndex index(*map);
    Map copied = copySelection(
        index, {.linedefs = allOf(*map, EditMode::Lines).linedefs, .things = allOf(*map, EditMode::Things).things});
    if (boundsOf(copied).empty())
        return fail("the text on the clipboard has no linedefs or things");
    return ClipboardMap{std::move(copied)};
}

} // namespace wadwright
