#include "core/session/map_clipboard.h"

#include "core/edit/operations/geometry/copy.h"
#include "core/edit/selection/edit_mode.h"
#include "core/game/titles.h"
#include "core/game_tables/load_tables.h"
#include "core/map/convert/other_game.h"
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

} // namespace

void putOnClipboard(const Map& copied, Game game) {
    auto* data = new QMimeData;
    data->setData(ownMimeType,
                  journalSnapshot({.map = std::string(gameKeywords[static_cast<std::size_t>(game)])}, copied));
    if (const Result<std::string> text = udmfTextOf(copied))
        data->setText(QString::fromStdString(*text));
    QGuiApplication::clipboard()->setMimeData(data);
}

Result<Conversion> mapFromClipboard(const GameTables& tables) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data && data->hasFormat(ownMimeType)) {
        return readJournal(data->data(ownMimeType)).and_then([&](JournalContents read) -> Result<Conversion> {
            const Game game = parseEnum<Game>(read.header.map, gameKeywords).value_or(tables.game);
            if (game == tables.game)
                return Conversion{std::move(read.map)};
            return loadTables(game).transform(
                [&](const GameTables& source) { return convertToOtherGame(read.map, source, tables); });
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
    return Conversion{std::move(copied)};
}

} // namespace wadwright
