#include "core/session/map_clipboard.h"

#include "core/edit/operations/geometry/copy.h"
#include "core/edit/selection/edit_mode.h"
#include "core/map/convert/conversion.h"
#include "core/map/dialect.h"
#include "core/map/udmf/udmf_reader.h"
#include "core/map/udmf/udmf_writer.h"
#include "core/recovery/journal_records.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace wadwright {
namespace {

/// The data is a recovery journal's snapshot of the map, which has a version number and a checksum.
constexpr QLatin1StringView ownMimeType{"application/x-wadwright-map"};

Result<std::string> udmfTextOf(const Map& copied) {
    if (copied.format == MapFormat::Udmf)
        return writeUdmfMap(copied);
    const Dialect udmf{MapFormat::Udmf, hasHexenSpecials(copied) ? "zdoom" : "doom"};
    return writeUdmfMap(convertForPaste(copied, formatOnlyTarget(udmf), {}).map);
}

} // namespace

void putOnClipboard(const Map& copied) {
    auto* data = new QMimeData;
    data->setData(ownMimeType, journalSnapshot({}, copied));
    if (const Result<std::string> text = udmfTextOf(copied))
        data->setText(QString::fromStdString(*text));
    QGuiApplication::clipboard()->setMimeData(data);
}

Result<Map> mapFromClipboard() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data && data->hasFormat(ownMimeType))
        return readJournal(data->data(ownMimeType)).transform([](JournalContents read) { return std::move(read.map); });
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
    return copied;
}

} // namespace wadwright
