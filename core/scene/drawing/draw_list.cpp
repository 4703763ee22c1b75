#include "core/scene/drawing/draw_list.h"

#include "core/geometry/visibility/visibility.h"
#include "core/inspect/colours.h"
#include "core/scene/drawing/guides.h"
#include "core/scene/picking/thing_boxes.h"

#include <glm/geometric.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <numeric>
#include <ranges>

namespace wadwright {
namespace {

/// The light level of full-bright things. It is far above 255, so that distance does not dim it either.
constexpr float fullBrightLight = 1000;
constexpr float fadeTics = 6;

ModelInstance instanceIn(const Scene& scene, const DisplayedInstances& displayed, ModelId model, const Actor* actor) {
    const ModelId mesh = displayed.catalogIdOf(model);
    if (mesh == placeholderBoxId)
        return {.light = fullBrightLight, .colour = sharedColours::bytes(sharedColours::ofOwner(model))};
    if (!actor)
        return {.firstJoint = scene.models().firstJoint(mesh, ClipRole::Idle, 0), .light = fullBrightLight};
    const std::uint64_t tic = scene.actors().tic();
    const auto jointOf = [&](const ClipPlayback& clip) {
        // Each actor starts its idle animation at a different phase, or a crowd would move in unison.
        const std::uint64_t phase = clip.role == ClipRole::Idle ? static_cast<std::uint64_t>(actor->id - 1) * 23 : 0;
        return scene.models().firstJoint(mesh, clip.role, tic - clip.start + phase);
    };
    const auto age = static_cast<float>(tic - actor->playing.start);
    const glm::vec4 light = scene.level().lightOn(actor->placement);
    const auto colour = ~static_cast<std::uint32_t>(light.y);
    return {.firstJoint = jointOf(actor->playing),
            .fadingJoint = jointOf(actor->previous),
            .light = actor->fullBright ? fullBrightLight : light.x,
            .fade = actor->previous.role == actor->playing.role ? 0 : std::max(0.0F, 1 - age / fadeTics),
            .colour = {colour >> 16, colour >> 8, colour, 255}};
}

std::uint32_t addSubstituteMatrix(DrawList& list, const glm::mat4& matrix) {
    list.substituteMatrices.append({&matrix, 1});
    return ModelInstance::standIn | (list.substituteMatrices.size() - 1);
}

/// Adds a run that holds the instances from index `first` to the end of the list.
void endRun(DrawList& list, const DisplayedInstances& displayed, ModelId model, std::size_t first) {
    if (first < list.models.size())
        list.modelRuns.push_back(
            {displayed.catalogIdOf(model),
             {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(list.models.size() - first)},
             model});
}

/// Returns the 2D bounding box of all sectors that may be visible.
Box<glm::vec2> visibleRegionOf(const Level& level, const Visibility* visibility) {
    constexpr float infinity = std::numeric_limits<float>::infinity();
    if (!visibility || !visibility->usedPortals())
        return {glm::vec2(-infinity), glm::vec2(infinity)};
    Box<glm::vec2> region;
    for (const std::uint32_t sector : visibility->sectors()) {
        region.add(glm::vec2(level.geometry().shape({sector}).bounds.low));
        region.add(glm::vec2(level.geometry().shape({sector}).bounds.high));
    }
    return region;
}

/// A conservative culling test that is cheap enough to run on every instance. `reach` is how far the model extends from
/// its origin along each axis.
bool isOutside(const Box<glm::vec2>& region, glm::vec3 reach, const glm::mat4& matrix) {
    const auto gapAlong = [&](int axis) {
        const float radius = std::abs(matrix[0][axis]) * reach.x + std::abs(matrix[1][axis]) * reach.y +
                             std::abs(matrix[2][axis]) * reach.z;
        return std::max(region.low[axis] - matrix[3][axis], matrix[3][axis] - region.high[axis]) - radius;
    };
    return std::max(gapAlong(0), gapAlong(1)) > 0;
}

void addModels(DrawList& list, const Scene& scene, const InspectorState& inspectorState,
               const DisplayedInstances& displayed, const Box<glm::vec2>& region,
               const std::function<bool(const Box3&)>& maySee, const ViewOptions& options) {
    const auto wrongSlots = options.overlays ? displayed.wrongSlots() : std::unordered_set<std::uint32_t>();
    std::unordered_set<std::uint32_t> selected;
    if (const auto slot = displayed.selectedSlot())
        selected.insert(*slot);
    for (const ThingId thing : inspectorState.selection.elements.things)
        if (const auto handle = inspectorState.playback ? std::nullopt : scene.actorOf(thing))
            selected.insert(scene.actors().layout().slotOf(*handle).value());
    for (const ModelRange& range : displayed.ranges()) {
        const std::size_t first = list.models.size();
        const Box3& bounds = displayed.meshOf(range.model).bounds;
        const glm::vec3 reach = glm::max(glm::abs(bounds.low), glm::abs(bounds.high));
        for (std::uint32_t slot = range.run.first; slot < range.run.end(); ++slot) {
            const bool hasMatrix = displayed.hasMatrix(slot);
            if (hasMatrix && (isOutside(region, reach, displayed.matrices()[slot]) ||
                              !maySee(transformed(bounds, displayed.matrices()[slot]))))
                continue;
            ModelInstance instance = instanceIn(scene, displayed, range.model, displayed.actorIn(slot));
            instance.slot = hasMatrix ? slot : addSubstituteMatrix(list, displayed.matrixOf(slot));
            using enum ModelInstance::Mark;
            instance.mark = wrongSlots.contains(slot)                                                  ? Faulty
                            : selected.contains(slot) || range.model == inspectorState.selection.model ? Selected
                            : slot == options.hoveredSlot                                              ? Hovered
                                                                                                       : None;
            list.models.push_back(instance);
        }
        endRun(list, displayed, range.model, first);
    }
}

void addMissingPreviews(DrawList& list, const Scene& scene, const DisplayedInstances& displayed) {
    auto wrongInstances = displayed.wrongInstances();
    std::ranges::stable_sort(wrongInstances, {}, &WrongInstance::model);
    for (const auto ofModel :
         wrongInstances | std::views::chunk_by([](auto& a, auto& b) { return a.model == b.model; })) {
        const std::size_t first = list.models.size();
        for (const auto& wrong : ofModel) {
            if (!wrong.entity)
                continue;
            ModelInstance& preview = list.models.emplace_back(instanceIn(scene, displayed, wrong.model, nullptr));
            preview.slot = addSubstituteMatrix(list, glm::translate(glm::mat4(1), wrong.expectedPosition));
            preview.mark = ModelInstance::Mark::Preview;
        }
        endRun(list, displayed, ofModel.front().model, first);
    }
}

void addLevel(DrawList& list, const Level& level, const Camera& camera, const Visibility* visibility,
              const ViewOptions& options) {
    list.level = visibility ? drawsOfSectors(level.batcher(), visibility->sectors()) : allDraws(level.batcher());
    if (std::erase_if(list.level, [](const Draw& draw) { return draw.material.blend == Blend::Translucent; }) > 0) {
        std::vector<std::uint32_t> sectors(visibility ? 0 : level.map().sectors.idLimit());
        std::iota(sectors.begin(), sectors.end(), 0U);
        std::ranges::copy(
            translucentDraws(level.batcher(), visibility ? visibility->sectors() : sectors, camera.position),
            std::back_inserter(list.level));
    }
    const bool showsSky = isInside(level.map(), level.geometry(), camera);
    std::erase_if(list.level, [&](const Draw& draw) {
        return (draw.material.blend == Blend::Sky && !showsSky) ||
               draw.batch != options.isolatedBatch.value_or(draw.batch);
    });
    if (options.drawLimit && *options.drawLimit < list.level.size()) {
        list.beyondDrawLimit.assign(list.level.begin() + *options.drawLimit, list.level.end());
        list.level.resize(*options.drawLimit);
    }
}

void addTints(DrawList& list, const Level& level, const SharedSelection& selection, const ViewOptions& options) {
    const Batcher& batcher = level.batcher();
    const glm::u8vec4 selected = sharedColours::bytes(sharedColours::selection, 96);
    for (const Draw& draw : list.level) {
        if (options.tintBatches && draw.material.blend != Blend::Sky)
            list.tints.push_back(
                {sharedColours::bytes(sharedColours::ofOwner(draw.batch), 170), draw.baseVertex, draw.indices});
        if (options.drawLimit ? &draw == &list.level.back() : draw.batch == selection.batch && !options.isolatedBatch)
            list.tints.push_back({selected, draw.baseVertex, draw.indices});
    }
    const auto tint = [&](const Placement& placed, glm::u8vec4 colour) {
        list.tints.push_back({colour, batcher.vertices().base(placed.batch),
                              placed.indices.shifted(batcher.indices().base(placed.batch))});
    };
    // The tint of selected surfaces is fainter than the others, because the user aligns textures through it.
    const bool isPickedInView = !selection.surfaces.empty() && !selection.element;
    for (const Placement* placed : surfacesOf(selection, batcher, level.extras()))
        if (placed->material.blend != Blend::Sky || !selection.surfaces.empty())
            tint(*placed, isPickedInView ? sharedColours::bytes(sharedColours::selection, 44) : selected);
    if (const Placement* hovered = options.hoveredSurface ? batcher.find(*options.hoveredSurface) : nullptr;
        hovered && !std::ranges::contains(selection.surfaces, *options.hoveredSurface))
        tint(*hovered, sharedColours::bytes(sharedColours::hover, 22));
}

void addSprites(DrawList& list, const Scene& scene, glm::dvec2 eye, const Visibility* visibility,
                const ViewOptions& options) {
    for (const SpriteThing& thing : scene.sprites().all()) {
        const glm::vec3 feet = thing.placement.feet(scene.map());
        if (isHiddenNearCamera(thing, eye) || (thing.spriteSet->editorOnly && !options.overlays) ||
            (visibility && !visibility->maySee({feet - thing.spriteSet->reach, feet + thing.spriteSet->reach})))
            continue;
        const SpriteImage& rotation = thing.rotationSeenFrom(eye);
        const glm::vec4 light = scene.level().lightOn(thing.placement);
        list.sprites.push_back({feet,
                                thing.spriteSet->fullBright ? fullBrightLight : light.x,
                                {rotation.extent.low, rotation.extent.high},
                                rotation.material,
                                rotation.mirrored ? 1U : 0U,
                                {light.y, light.z, light.w}});
    }
    const auto pageOf = [&](const SpriteInstance& sprite) {
        return scene.sprites().materials()[sprite.material].material.page;
    };
    std::ranges::stable_sort(list.sprites, {}, pageOf);
    for (std::uint32_t i = 0; i < list.sprites.size(); ++i) {
        if (list.spriteRuns.empty() || list.spriteRuns.back().key != pageOf(list.sprites[i]))
            list.spriteRuns.push_back({pageOf(list.sprites[i]), {i, 0}});
        ++list.spriteRuns.back().instances.count;
    }
}

} // namespace

DrawList drawListOf(const Scene& scene, const Camera& camera, float aspect, const ViewOptions& options,
                    const InspectorState& inspectorState) {
    const Level& level = scene.level();
    const Camera cullCamera = options.cullFrom.value_or(camera);
    const auto visibility = options.cull && inspectorState.showsLevel()
                                ? std::make_unique<Visibility>(level.map(), level.geometry(), cullCamera, aspect)
                                : nullptr;
    const DisplayedInstances displayed(scene, inspectorState);
    DrawList list{.matrices = &displayed.matrices()};
    if (inspectorState.showsLevel()) {
        addLevel(list, level, camera, visibility.get(), options);
        addTints(list, level, inspectorState.selection, options);
    }
    if (options.things && !options.isolatedBatch && !options.drawLimit) {
        const Frustum frustum(cullCamera, aspect);
        const auto maySee = [&](const Box3& box) {
            return visibility ? visibility->maySee(box) : !options.cull || frustum.touches(box);
        };
        addModels(list, scene, inspectorState, displayed, visibleRegionOf(level, visibility.get()), maySee, options);
        if (options.overlays)
            addMissingPreviews(list, scene, displayed);
        if (inspectorState.showsLevel())
            addSprites(list, scene, glm::dvec2(camera.position), visibility.get(), options);
    }
    if (options.overlays)
        addGuides(list, scene, inspectorState, options, aspect);
    return list;
}

} // namespace wadwright
