#include "core/session/map_session.h"

#include "core/edit/selection/edit_mode.h"
#include "core/edit/selection/selection_renumbering.h"
#include "core/project/saved_project.h"

namespace wadwright {
namespace {

SharedSelection withNewIds(SharedSelection selection, const Renumbering& numbers) {
    selection.elements = renumberedSelection(selection.elements, numbers);
    for (SurfaceId& id : selection.surfaces) {
        SurfaceRef name = SurfaceRef::of(id);
        name.element =
            name.isWall() ? numbers.of(LinedefId{name.element}).index : numbers.of(SectorId{name.element}).index;
        if (name.floor3d)
            name.floor3d = numbers.of(*name.floor3d);
        id = name.id();
    }
    return selection;
}

} // namespace

MapSession::MapSession(QObject* parent) : QObject(parent) {}

void MapSession::open(std::unique_ptr<Scene> scene, std::unique_ptr<Document> document, MapLocation location) {
    if (!document)
        document = std::make_unique<Document>(scene->map());
    m_location = std::move(location);
    install(std::move(scene), std::move(document), {});
}

void MapSession::replaceScene(std::unique_ptr<Scene> scene, const ChangeSet& laterEdits) {
    install(std::move(scene), nullptr, laterEdits);
}

void MapSession::install(std::unique_ptr<Scene> scene, std::unique_ptr<Document> document,
                         const ChangeSet& laterEdits) {
    const bool keepsDocument = !document;
    const ModelId oldModelCount = (m_scene ? m_scene : scene)->models().size();
    m_project = scene->project();
    Q_EMIT sceneAboutToReset();
    m_scene = std::move(scene);
    if (!laterEdits.empty())
        m_scene->updateFromMap(m_document->map(), laterEdits);
    m_inspectorState = {keepsDocument
                            ? SharedSelection{.elements = selection().elements, .surfaces = selection().surfaces}
                            : SharedSelection{}};
    if (!keepsDocument) {
        m_document = std::move(document);
        m_editSubscription = m_document->listen([this](const ChangeSet& changes) { applyEdit(changes); });
    }
    m_batching.onSceneReplaced();
    m_spawner.onSceneReplaced(oldModelCount);
    m_view.onSceneReplaced(keepsDocument);
    m_simulation.onSceneReplaced();
    if (!keepsDocument)
        Q_EMIT documentReplaced();
    Q_EMIT sceneReplaced(keepsDocument);
    Q_EMIT selectionChanged();
    Q_EMIT sceneChanged();
    if (m_scene->models().size() > oldModelCount && m_project->packs.size() > 1)
        m_spawner.reportNewModels();
}

void MapSession::applyEdit(const ChangeSet& changes) {
    const ChangeSet affected = m_scene->updateFromMap(m_document->map(), changes);
    SharedSelection remaining = selection();
    remaining.elements = filterExisting(m_document->map(), remaining.elements);
    if (remaining.elements != selection().elements)
        std::erase_if(remaining.surfaces, [&](SurfaceId id) {
            return !includes(remaining.elements, SharedSelection::ofSurface(id).elements);
        });
    const bool selectionShrank = std::exchange(m_inspectorState.selection, remaining) != remaining;
    Q_EMIT sceneEdited(affected);
    Q_EMIT mapEdited(changes);
    Q_EMIT sceneChanged();
    if (selectionShrank)
        Q_EMIT selectionChanged();
}

void MapSession::setSavedLocation(const MapLocation& location, const std::shared_ptr<const Container>& file,
                                  const QString& replaced) {
    m_location = location;
    m_project = withSavedWad(*m_project, replaced, location.stored()->wad, file);
    m_document->rename(location.stored()->name);
    Q_EMIT locationChanged();
}

void MapSession::renumber(const Renumbering& numbers) {
    const SharedSelection renumbered = withNewIds(selection(), numbers);
    Q_EMIT sceneAboutToReset();
    m_location.renumber(numbers);
    m_document->renumber(numbers);
    select(renumbered);
    Q_EMIT sceneChanged();
}

void MapSession::select(const SharedSelection& selection) {
    if (std::exchange(m_inspectorState.selection, selection) != selection)
        Q_EMIT selectionChanged();
}

std::optional<LinedefId> MapSession::selectedLine() const {
    const std::vector<LinedefId>& lines = selection().elements.linedefs;
    return lines.size() == 1 ? std::optional(lines.front()) : std::nullopt;
}

} // namespace wadwright
