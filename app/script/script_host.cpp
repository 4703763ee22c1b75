#include "app/script/script_host.h"

#include "core/edit/operations/builders/make_door.h"
#include "core/edit/operations/geometry/copy.h"
#include "core/edit/operations/geometry/delete_and_dissolve.h"
#include "core/edit/operations/geometry/draw_lines.h"
#include "core/edit/operations/geometry/flip_lines.h"
#include "core/edit/operations/geometry/join_sectors.h"
#include "core/edit/operations/geometry/paste.h"
#include "core/edit/operations/transform/move_selection.h"
#include "core/map/dialect.h"

#include <QJSEngine>

namespace wadwright {
namespace {

/// Calls `visit(kind, ids)` for each of a selection's lists.
void forEachList(auto& selection, auto visit) {
    visit("vertex", selection.vertices);
    visit("linedef", selection.linedefs);
    visit("sector", selection.sectors);
    visit("thing", selection.things);
}

Selection selectionOf(const QVariantMap& lists) {
    Selection selection;
    forEachList(selection, [&](const char* kind, auto& ids) {
        for (const QVariant& id : lists[kind].toList())
            ids.push_back({id.toUInt()});
    });
    return selection;
}

QVariantMap listsOf(const Selection& selection) {
    QVariantMap lists;
    forEachList(selection, [&](const char* kind, const auto& ids) {
        QVariantList list;
        for (const auto id : ids)
            list << id.index;
        lists[kind] = list;
    });
    return lists;
}

std::vector<glm::dvec2> pointsOf(const QVariantList& coordinates) {
    std::vector<glm::dvec2> points;
    for (qsizetype i = 0; i + 1 < coordinates.size(); i += 2)
        points.emplace_back(coordinates[i].toDouble(), coordinates[i + 1].toDouble());
    return points;
}

} // namespace

QVariantMap ScriptHost::mapInfo() const {
    const Map& map = m_document.map();
    return {{"name", QString::fromStdString(map.name)},
            {"format", QString::fromUtf8(formatKeywords[static_cast<std::size_t>(map.format)])}};
}

void ScriptHost::log(const QString& text) const {
    if (m_options.log)
        m_options.log(text);
}

int ScriptHost::at(const QString& kind, double x, double y) const {
    const MapIndex& index = m_document.index();
    const auto numberOf = [](auto id) { return id ? static_cast<int>(id->index) : -1; };
    if (kind == "sector")
        return numberOf(index.sectorAt({x, y}));
    if (kind == "linedef")
        return numberOf(index.nearestLine({x, y}));
    return kind == "vertex" ? numberOf(index.nearestVertex({x, y})) : numberOf(index.nearestThing({x, y}));
}

QVariantMap ScriptHost::draw(const QVariantList& coordinates, bool closed) {
    return listsOf(valueOrThrow(
        drawLines(m_document, pointsOf(coordinates), closed ? Path::Closed : Path::Open, m_options.defaults)));
}

int ScriptHost::split(int line, double x, double y) {
    return static_cast<int>(
        valueOrThrow(splitLineAt(m_document, {static_cast<std::uint32_t>(line)}, {x, y}, m_options.defaults)).index);
}

void ScriptHost::apply(const QString& operation, const QVariantMap& selection) {
    const Selection chosen = selectionOf(selection);
    const EditDefaults& defaults = m_options.defaults;
    if (operation == "remove")
        valueOrThrow(deleteSelection(m_document, chosen, defaults));
    else if (operation == "dissolve")
        valueOrThrow(dissolveSelection(m_document, chosen, defaults));
    else if (operation == "flip")
        valueOrThrow(flipLines(m_document, chosen));
    else if (operation == "join")
        valueOrThrow(joinSectors(m_document, chosen.sectors, defaults));
    else if (operation == "merge")
        valueOrThrow(mergeSectors(m_document, chosen.sectors, defaults));
    else
        valueOrThrow(makeDoors(m_document, chosen.sectors, 0, defaults));
}

void ScriptHost::move(const QVariantMap& selection, double x, double y) {
    valueOrThrow(transformSelection(m_document, selectionOf(selection), Transform::move({x, y}), m_options.defaults));
}

void ScriptHost::transform(const QVariantMap& selection, double xFactor, double yFactor, double degrees,
                           const QVariantList& about) {
    const Selection chosen = selectionOf(selection);
    const glm::dvec2 centre = about.isEmpty() ? boundsOf(m_document.index(), chosen).centre() : pointsOf(about).front();
    const Transform scaleThenRotate =
        Transform::scale(centre, {xFactor, yFactor}).then(Transform::rotate(centre, degrees));
    valueOrThrow(transformSelection(m_document, chosen, scaleThenRotate, m_options.defaults));
}

QVariantMap ScriptHost::duplicate(const QVariantMap& selection, double x, double y) {
    const Map copied = copySelection(m_document.index(), selectionOf(selection));
    const Pasted pasted = valueOrThrow(pasteMap(m_document, copied, Transform::move({x, y}), m_options.defaults));
    for (const std::string& change : pasted.losses)
        m_options.warn("In a duplicate, " + change);
    return listsOf(pasted);
}

void ScriptHost::throwError(const Error& error) const {
    qjsEngine(this)->throwError(QString::fromStdString(error.message));
}

} // namespace wadwright
