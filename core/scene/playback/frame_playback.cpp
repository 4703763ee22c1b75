#include "core/scene/playback/frame_playback.h"

#include "core/base/text.h"

#include <algorithm>
#include <numeric>

namespace wadwright {
namespace {

BakedModel makeBox() {
    const Box3 bounds{{-14, -14, 0}, {14, 14, 40}};
    Model model{.name = "box"};
    for (int face = 0; face < 6; ++face) {
        glm::vec3 normal{};
        glm::vec3 across{};
        normal[face / 2] = face % 2 == 0 ? 1 : -1;
        across[(face / 2 + 1) % 3] = 1;
        const glm::vec3 up = glm::cross(normal, across);
        const auto first = static_cast<std::uint32_t>(model.vertices.size());
        for (const glm::vec3 corner : {-across - up, across - up, across + up, up - across})
            model.vertices.push_back({bounds.centre() + (normal + corner) * bounds.size() / 2.0F, normal});
        for (const std::uint32_t index : {0U, 1U, 2U, 0U, 2U, 3U})
            model.indices.push_back(first + index);
    }
    model.parts.push_back({.indices = {0, static_cast<std::uint32_t>(model.indices.size())}, .twoSided = true});
    return {.name = model.name, .model = std::make_shared<const Model>(model), .bounds = bounds, .idleBounds = bounds};
}

} // namespace

const BakedModel& placeholderBox() {
    static const BakedModel box = makeBox();
    return box;
}

FramePlayback::FramePlayback(const FrameSnapshot& snapshot, const TraceTransform& transform,
                             const ModelCatalog& catalog)
    : traceTransform(transform) {
    for (const std::string& name : snapshot.modelNames) {
        const auto recordedId = static_cast<ModelId>(catalogIdOf.size());
        ModelId found = traceTransform.isFromThisScene && recordedId < catalog.size() ? recordedId : placeholderBoxId;
        for (ModelId id = catalog.size(); found == placeholderBoxId && id-- > 0;)
            if (lowerCased(catalog[id].name) == lowerCased(name))
                found = id;
        catalogIdOf.push_back(found);
    }

    // The total is limited, because overlapping draws may cover a buffer many times.
    std::uint64_t budget = 1U << 16U;
    for (const DrawnBuffer& buffer : snapshot.renderer.buffers)
        budget += 2 * buffer.matrices.size();
    std::uint32_t unwrittenBudget = maxUnwritten;
    // One mesh stands for all parts and LODs of a model, so draws of the same slots are displayed once.
    std::multimap<std::pair<ModelId, ElementRange>, const DrawCall*> displayed;
    for (const DrawCall& draw : *snapshot.renderer.draws) {
        if (!draw.pass.empty() || draw.model == noModel)
            continue;
        const auto [first, last] = displayed.equal_range({draw.model, draw.instances});
        if (first != last && std::prev(last)->second->slots == draw.slots &&
            std::prev(last)->second->parent == draw.parent)
            continue;
        displayed.emplace(std::pair(draw.model, draw.instances), &draw);
        if (ranges.empty() || ranges.back().model != draw.model)
            ranges.push_back({draw.model, draw.kind, {matrices.size(), 0}});
        addDraw(snapshot, draw, budget, unwrittenBudget);
        ranges.back().run.count = matrices.size() - ranges.back().run.first;
    }
}

void FramePlayback::add(const glm::mat4& matrix, std::optional<BufferSlot> source) {
    matrices.append({&matrix, 1});
    sources.push_back(source);
}

void FramePlayback::addDraw(const FrameSnapshot& snapshot, const DrawCall& draw, std::uint64_t& budget,
                            std::uint32_t& unwrittenBudget) {
    if (!draw.isInstanced()) {
        if (draw.parent)
            add(traceTransform.transformMatrix(*draw.parent), std::nullopt);
        return;
    }
    const DrawnBuffer& buffer = snapshot.buffer(draw.instances.buffer);
    const Range range = draw.instances.within(maxMarkedSlots);
    for (std::uint32_t index = range.first; index < range.end() && budget > 0; ++index, --budget) {
        const std::uint32_t slot = draw.slots.empty() ? index : draw.slots[index];
        if (!buffer.isWritten(slot) && (buffer.unrecorded.contains(slot) || unwrittenBudget == 0)) {
            if (draw.slots.empty() && slot >= buffer.matrices.size())
                return;
            continue;
        }
        // The GPU draws what was last uploaded.
        const std::vector<glm::mat4>& contents =
            buffer.notUploaded.contains(slot) ? buffer.gpuMatrices : buffer.matrices;
        if (!buffer.isWritten(slot) || slot >= contents.size()) {
            unwrittenBudget -= buffer.isWritten(slot) ? 0 : 1;
            add(glm::mat4(0), BufferSlot{draw.instances.buffer, slot});
        } else if (glm::mat3(contents[slot]) != glm::mat3(0) || contents[slot][3].w != 1) {
            add(traceTransform.transformMatrix(draw.parent ? *draw.parent * contents[slot] : contents[slot]),
                BufferSlot{draw.instances.buffer, slot});
        }
    }
}

std::optional<std::uint32_t> FramePlayback::displayedSlotOf(BufferSlot place, ModelId model) const {
    const auto sourceOf = [this](std::uint32_t slot) { return sources[slot]; };
    if (m_bySource.size() != sources.size()) {
        m_bySource.resize(sources.size());
        std::ranges::iota(m_bySource, 0U);
        std::ranges::stable_sort(m_bySource, {}, sourceOf);
    }
    const auto slots = std::ranges::equal_range(m_bySource, std::optional(place), {}, sourceOf);
    for (const std::uint32_t slot : slots)
        if (std::ranges::upper_bound(ranges, slot, {}, [](const ModelRange& range) {
                return range.run.end();
            })->model == model)
            return slot;
    return slots.empty() ? std::nullopt : std::optional(slots.front());
}

} // namespace wadwright
