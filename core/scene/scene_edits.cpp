// Applies edits to a running Scene: first to the level, then to the things and actors in it.

#include "core/base/sorted.h"
#include "core/scene/scene.h"

namespace wadwright {

ChangeSet Scene::updateFromMap(const Map& edited, const ChangeSet& changes) {
    if (m_monsterAi)
        m_monsterAi->clearWallCache();
    LevelChange change = m_level.updateFromMap(edited, changes);
    if (change.roomsMayHaveChanged && updateRooms())
        return std::move(change.affected);
    for (const ThingId id : change.edited.things) {
        if (map().things.contains(id))
            setThing(id);
        else
            removeThing(id);
    }
    updatePlacements(change);
    m_actorList.endFrame();
    return std::move(change.affected);
}

bool Scene::updateRooms() {
    const std::optional<Rooms> before = std::exchange(m_rooms, std::nullopt);
    if (!m_streamedRoom)
        return false;
    const auto previousRoom = std::exchange(m_streamedRoom, rooms().of(m_streamedSector));
    const auto isUnchanged = [&](SectorId sector) {
        return isInStreamedRoom(sector) == (before->of(sector) == previousRoom);
    };
    if (m_streamedRoom && std::ranges::all_of(map().sectors.ids(), isUnchanged))
        return false;
    loadThings();
    return true;
}

void Scene::updatePlacements(const LevelChange& change) {
    std::vector<ThingId> things;
    for (const Box2& area : change.areas)
        std::ranges::copy(m_level.geometry().thingsIn(area), std::back_inserter(things));
    sortUnique(things);
    // An actor may have walked away or been killed, so it is not reset. It is only removed if its thing is no longer in
    // the streamed room.
    for (const ThingId id : things) {
        if (!m_entityByThing.contains(id))
            setThing(id);
        else if (m_streamedRoom && !isInStreamedRoom(m_level.geometry().sectorAt(map().things[id].position)))
            removeThing(id);
    }

    if (change.areas.empty() && change.edited.sectors.empty())
        return;
    const BoxIndex areas(change.areas);
    const Box2 editedBounds = areas.bounds();
    std::vector<std::pair<Handle, ThingPlacement>> relocated;
    std::vector<Box2> searchAreas = change.areas;
    for (const SectorId sector : change.edited.sectors)
        searchAreas.push_back(m_level.geometry().shape(sector).bounds);
    for (const Handle handle : m_actorList.around(searchAreas)) {
        const Actor& actor = *m_actorList.find(handle);
        ThingPlacement placement = actor.placement;
        const bool wasEdited = placement.sector && std::ranges::binary_search(change.edited.sectors, *placement.sector);
        if (wasEdited || (editedBounds.contains(placement.position) &&
                          !areas.touching({placement.position, placement.position}).empty()))
            placement = placedInSector(placement, m_level.geometry());
        if (wasEdited || placement.sector != actor.placement.sector || placement.slope != actor.placement.slope)
            relocated.emplace_back(handle, placement);
    }
    for (const auto& [handle, placement] : relocated)
        m_actorList.relocate(handle, placement, m_actorList.find(handle)->angle, map());
}

} // namespace wadwright
