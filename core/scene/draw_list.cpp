#include "core/scene/draw_list.h"

#include "core/geometry/visibility.h"

#include <glm/geometric.hpp>

namespace wadwright {
namespace {

/// Beyond the brightest level, so that distance does not dim it either.
constexpr float selfLit = 1000;
constexpr float fadeTics = 6;
/// Players' starts stand in a group, and the camera begins among them. Nearer than this they would fill the view.
constexpr double startsClearance = 192;

Box3 transformed(const Box3& box, const glm::mat4& matrix) {
    const glm::vec3 centre(matrix * glm::vec4(box.centre(), 1));
    glm::vec3 reach{};
    for (int axis = 0; axis < 3; ++axis)
        reach += glm::abs(glm::vec3(matrix[axis])) * box.size()[axis] / 2.0F;
    return {centre - reach, centre + reach};
}

ModelInstance instanceIn(const Scene& scene, ModelId model, std::uint32_t slot, const ViewOptions& options) {
    const Population& population = scene.population();
    const auto handle = population.layout().ownerOf(slot);
    const Actor* actor = handle ? population.find(*handle) : nullptr;
    if (!actor)
        return {slot, scene.models().firstJoint(model, ClipRole::Idle, 0)};
    const auto jointOf = [&](const Playback& clip) {
        // Each idles at a phase of its own, or a crowd would breathe in step.
        const std::uint64_t phase = clip.role == ClipRole::Idle ? std::uint64_t{handle->index} * 23 : 0;
        return scene.models().firstJoint(model, clip.role, population.tic() - clip.start + phase);
    };
    const auto age = static_cast<float>(population.tic() - actor->playing.start);
    return {.slot = slot,
            .firstJoint = jointOf(actor->playing),
            .fadingJoint = jointOf(actor->before),
            .light = actor->fullBright ? selfLit : static_cast<float>(actor->footing.light(scene.map())),
            .highlight = handle == options.highlight ? 1.0F : 0.0F,
            .fade = actor->before.role == actor->playing.role ? 0 : std::max(0.0F, 1 - age / fadeTics)};
}

void addModels(DrawList& list, const Scene& scene, const Visibility* visibility, const ViewOptions& options) {
    const Layout& layout = scene.population().layout();
    for (const ModelRange& range : layout.ranges()) {
        const auto first = static_cast<std::uint32_t>(list.models.size());
        const std::uint32_t end = std::min(range.run.end(), layout.matrices().size());
        for (std::uint32_t slot = range.run.first; slot < end; ++slot)
            if (!visibility ||
                visibility->maySee(transformed(scene.models()[range.model].bounds, layout.matrices()[slot])))
                list.models.push_back(instanceIn(scene, range.model, slot, options));
        if (const auto count = static_cast<std::uint32_t>(list.models.size()) - first; count > 0)
            list.modelRuns.push_back({range.model, {first, count}});
    }
}

void addSprites(DrawList& list, const Scene& scene, glm::dvec2 eye, const Visibility* visibility,
                const ViewOptions& options) {
    for (const SpriteThing& thing : scene.sprites().all()) {
        const glm::vec3 feet = thing.footing.feet(scene.map());
        const bool inTheWay = thing.look->category == ThingCategory::Player &&
                              glm::distance(eye, thing.footing.position) < startsClearance;
        if (inTheWay || (thing.look->editorOnly && !options.overlays) ||
            (visibility && !visibility->maySee({feet - thing.look->reach, feet + thing.look->reach})))
            continue;
        const SpriteFace& face = thing.faceSeenFrom(eye);
        list.sprites.push_back({feet,
                                thing.look->fullBright ? selfLit : static_cast<float>(thing.footing.light(scene.map())),
                                {face.extent.low, face.extent.high},
                                face.material,
                                face.mirrored ? 1U : 0U});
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

DrawList drawListOf(const Scene& scene, const Camera& camera, float aspect, const ViewOptions& options) {
    const Level& level = scene.level();
    const auto visibility =
        options.cull ? std::make_unique<Visibility>(level.map(), level.plan(), camera, aspect) : nullptr;
    DrawList list{visibility ? drawsOfSectors(level.batcher(), visibility->sectors()) : allDraws(level.batcher())};
    if (!isInside(level.map(), level.plan(), camera))
        std::erase_if(list.level, [](const Draw& draw) { return draw.material.blend == Blend::Sky; });
    if (options.things) {
        addModels(list, scene, visibility.get(), options);
        addSprites(list, scene, glm::dvec2(camera.position), visibility.get(), options);
    }
    return list;
}

} // namespace wadwright
