#include "core/scene/scene.h"

#include "core/base/sorted.h"
#include "core/game/player.h"
#include "core/geometry/sectors/sector_planes.h"
#include "core/project/stand_ins.h"
#include "core/sim/actors/walking.h"

namespace wadwright {
namespace {

std::string unknownTexturesWarning(const std::string& map, const std::set<std::string>& names,
                                   std::string_view reason) {
    constexpr std::size_t maxListed = 6;
    std::string list;
    for (const std::string& name : names | std::views::take(maxListed))
        list += (list.empty() ? "" : ", ") + name;
    if (names.size() > maxListed)
        list += formatted(" and {} more", names.size() - maxListed);
    return formatted("{} uses textures that {}. They are drawn as placeholders: {}", map, reason, list);
}

} // namespace

Result<std::unique_ptr<Scene>> Scene::load(std::shared_ptr<const Project> project, std::string_view mapName,
                                           Strategy strategy) {
    return project->findMap(mapName).and_then(readMap).transform(
        [&](Map map) { return std::make_unique<Scene>(std::move(project), std::move(map), strategy); });
}

Result<std::unique_ptr<Scene>> Scene::open(const OpenRequest& request, Strategy strategy) {
    return openProject(request).and_then(
        [&](std::shared_ptr<const Project> project) { return load(std::move(project), request.map, strategy); });
}

Scene::Scene(std::shared_ptr<const Project> project, Map map, Strategy strategy)
    : m_project(std::move(project)), m_level(*m_project, std::move(map), strategy),
      m_actorList(makeLayout(LayoutKind::Pooled)), m_sprites(textures()), m_hasStandIns(usesDemoAsIwad(*m_project)) {
    loadThings();
}

bool Scene::setStandIns(bool on) {
    if (usesDemoAsIwad(*m_project) || std::exchange(m_hasStandIns, on) == on)
        return false;
    loadThings();
    return true;
}

std::optional<ModelId> Scene::displayedModelFor(int thingType) const {
    return m_hasStandIns || !models().hasStandIn(thingType) ? models().modelFor(thingType) : std::nullopt;
}

const SpriteSet* Scene::iconOf(const Actor& actor) const {
    if (!actor.thing || models().hasStandIn(map().things[*actor.thing].type))
        return nullptr;
    return m_sprites.findSpriteSet(map().things[*actor.thing].type);
}

void Scene::loadThings() {
    m_actorList.clear();
    m_sprites.clear();
    m_entityByThing.clear();
    // Load the things sorted by model, so that each run grows in place and leaves no hole.
    const auto& things = m_level.map().things;
    auto ids = things.ids() | std::ranges::to<std::vector>();
    std::ranges::stable_sort(ids, {}, [&](ThingId id) { return displayedModelFor(things[id].type); });
    for (const ThingId id : ids)
        setThing(id);
    m_actorList.endFrame();
}

void Scene::setThing(ThingId id) {
    const Thing& thing = map().things[id];
    const ThingType* type = m_project->tables.thing(thing.type);
    const bool hangs = type && type->hangs;
    const ThingPlacement placement = placedInSector(
        {thing.position, {}, hangs ? -thing.height - type->height : thing.height, hangs}, m_level.geometry());
    if (!isInStreamedRoom(placement.sector)) {
        removeThing(id);
        return;
    }
    const auto model = displayedModelFor(thing.type);
    if (!model) {
        if (m_entityByThing.contains(id))
            removeThing(id);
        m_sprites.set(id, thing, type, placement);
        return;
    }

    if (!models().hasStandIn(thing.type))
        m_sprites.load(thing.type, type);
    const bool isEnemy = type && type->category == ThingCategory::Monster;
    const Actor actor{.thing = id,
                      .model = *model,
                      .isEnemy = isEnemy,
                      .placement = placement,
                      .angle = static_cast<float>(thing.angle),
                      .fullBright = type && type->fullBright && !isEnemy};
    const auto handle = actorOf(id);
    const Actor* old = handle ? m_actorList.find(*handle) : nullptr;
    if (old && old->model == actor.model && old->isEnemy == isEnemy && old->isAlive() == isEnemy &&
        old->fullBright == actor.fullBright) {
        m_actorList.relocate(*handle, placement, actor.angle, map());
    } else {
        removeThing(id);
        m_entityByThing[id] = m_actorList.find(addActor(actor))->id;
    }
}

void Scene::removeThing(ThingId id) {
    if (const auto handle = actorOf(id))
        m_actorList.remove(*handle);
    m_entityByThing.erase(id);
    m_sprites.remove(id);
}

std::optional<Handle> Scene::actorOf(ThingId thing) const {
    const auto found = m_entityByThing.find(thing);
    return found == m_entityByThing.end() ? std::nullopt : m_actorList.handleOf(found->second);
}

bool Scene::isInStreamedRoom(std::optional<SectorId> sector) const {
    return !m_streamedRoom || (sector && rooms().of(*sector) == m_streamedRoom);
}

const Rooms& Scene::rooms() const {
    if (!m_rooms)
        m_rooms.emplace(map(), m_level.geometry().topology(), m_project->tables);
    return *m_rooms;
}

Handle Scene::addActor(Actor actor) {
    actor.kind = models().kindOf(actor.model);
    std::ranges::transform(models()[actor.model].poses, actor.clipTics.begin(), &Range::count);
    return m_actorList.spawn(actor, map());
}

Handle Scene::spawnAt(ModelId model, const ThingPlacement& placement, float angle) {
    return addActor({.model = model,
                     .isEnemy = models().kindOf(model) == InstanceKind::Skinned,
                     .placement = placement,
                     .angle = angle});
}

std::optional<Handle> Scene::spawn(ModelId model, glm::dvec2 position, float angle) {
    return m_level.geometry().sectorAt(position).transform([&](SectorId) {
        const Handle handle = spawnAt(model, placedInSector({position}, m_level.geometry()), angle);
        m_actorList.endFrame();
        return handle;
    });
}

std::size_t Scene::spawnMany(ModelId model, std::size_t count, glm::dvec2 around) {
    const std::vector<ThingPlacement> spots = scatter(map(), m_level.geometry(), around, count, m_random);
    for (const ThingPlacement& spot : spots)
        spawnAt(model, spot, static_cast<float>(m_random() % 360));
    m_actorList.endFrame();
    return spots.size();
}

std::size_t Scene::kill(std::span<const Handle> enemies, bool atOnce) {
    std::size_t killed = 0;
    for (const Handle enemy : enemies)
        killed += m_actorList.kill(enemy) ? 1 : 0;
    if (atOnce)
        m_actorList.removeDying();
    m_actorList.endFrame();
    return killed;
}

std::vector<Handle> Scene::randomEnemies(std::size_t count) {
    std::vector<Handle> enemies = m_actorList.livingEnemies();
    count = std::min(count, enemies.size());
    for (std::size_t i = 0; i < count; ++i)
        std::swap(enemies[i], enemies[i + m_random() % (enemies.size() - i)]);
    enemies.resize(count);
    return enemies;
}

void Scene::setLayout(LayoutKind kind) {
    m_actorList.setLayout(makeLayout(kind), map());
    m_actorList.endFrame();
}

void Scene::startSimulation(std::uint64_t seed) {
    m_monsterAi.emplace(map(), m_level.geometry(), seed);
}

void Scene::setPlayer(glm::vec3 eye) {
    m_player = eye;
    const auto sector = m_streamsRooms ? m_level.geometry().sectorAt(glm::dvec2(eye)) : std::nullopt;
    // In a doorway or in the void, the previous room stays loaded.
    const auto room = sector ? rooms().of(*sector) : std::nullopt;
    if (!room)
        return;
    m_streamedSector = *sector;
    if (std::exchange(m_streamedRoom, room) != room)
        loadThings();
}

void Scene::setRoomStreaming(bool on) {
    m_streamsRooms = on;
    setPlayer(m_player);
    if (!on && std::exchange(m_streamedRoom, std::nullopt))
        loadThings();
}

TriggerResult Scene::trigger(LinedefId line) {
    const TriggerResult result = m_level.trigger(line);
    advance(0);
    return result;
}

void Scene::advance(int tics) {
    for (int tic = 0; tic < tics; ++tic) {
        m_level.tick();
        m_actorList.tick();
        // Nothing is removed after the frame's last tic has begun, so the buffer can be ordered while the AI runs.
        if (tic == tics - 1)
            m_actorList.startOrdering();
        if (m_monsterAi)
            m_actorList.act(*m_monsterAi, m_player, map());
    }
    m_actorList.updateFromMap(map(), m_level.geometry(), m_level.update().sectors);
    m_actorList.endFrame();
}

std::vector<std::string> Scene::warnings() const {
    std::vector<std::string> list = m_level.materials().warnings();
    std::ranges::copy(m_sprites.materials().warnings(), std::back_inserter(list));
    // Remove duplicates: many textures can share a bad patch, and each of them reports it.
    sortUnique(list);
    for (const SectorId sector : map().sectors.ids())
        if (m_level.geometry().shape(sector).isTooComplex)
            list.push_back(
                formatted("{}: sector {} has too many long lines to be triangulated, so its floor is not drawn",
                          map().name, sector.index));
    if (m_project->iwad.isEmpty())
        return list;
    std::set<std::string> missing;
    std::set<std::string> gzdoomOnly;
    for (const std::string& name : m_level.materials().unknownNames())
        (m_project->textures->contains(TextureKind::Wall, name) ? gzdoomOnly : missing).insert(name);
    if (!missing.empty())
        list.push_back(unknownTexturesWarning(map().name, missing, "no open file has"));
    if (!gzdoomOnly.empty())
        list.push_back(unknownTexturesWarning(map().name, gzdoomOnly, "GZDoom finds but its target port does not"));
    return list;
}

glm::vec3 Scene::eyeAt(glm::dvec2 point) const {
    return placedInSector({point, {}, Camera::eyeHeight}, m_level.geometry()).feet(map());
}

} // namespace wadwright
