// This test is built with ThreadSanitizer. It acts as a game that updates its entities and reads the last frame while
// the manager's thread builds the next one. In two of three frames, it also has the buffer ordered partway through.
#include "core/instance/layouts/manager_layout.h"

#include <cstdio>
#include <random>

int main() {
    using namespace wadwright;
    ManagerLayout layout;
    std::mt19937 random(1);
    std::vector<std::pair<Handle, float>> entities;
    std::vector<glm::mat4> uploaded; // This stands for the GPU's copy, which gets only the logged writes.
    WriteCursor cursor;
    int wrong = 0;
    for (int frame = 0; frame < 300; ++frame) {
        if (frame % 100 == 99) {
            layout.clear();
            entities.clear();
        }
        // In every third frame, only moves follow the ordering, as when enemy AI runs.
        const int orderingStep = frame % 3 == 0 ? 400 : frame % 7 * 50;
        for (int step = 0; step < 400; ++step) {
            if (step == orderingStep)
                layout.startOrdering();
            const auto mark = static_cast<float>(frame * 400 + step);
            const auto action = entities.empty() ? 0 : frame % 3 == 1 && step >= orderingStep ? 2 : random() % 4;
            if (action <= 1) {
                const auto model = static_cast<ModelId>(random() % 6);
                const InstanceKind kind = model < 3 ? InstanceKind::Skinned : InstanceKind::Static;
                entities.emplace_back(layout.spawn(model, kind, glm::mat4(mark)), mark);
                continue;
            }
            std::swap(entities[random() % entities.size()], entities.back());
            auto& [handle, value] = entities.back();
            if (const auto slot = step < orderingStep ? layout.slotOf(handle) : std::unexpected(StaleHandle{}))
                wrong += layout.ownerOf(*slot) == handle && layout.matrices()[*slot][0][1] == 0 ? 0 : 1;
            value = mark;
            wrong += (action == 2 ? layout.move(handle, glm::mat4(mark)) : layout.kill(handle)) ? 0 : 1;
            if (action == 3)
                entities.pop_back();
        }
        layout.endFrame();
        uploaded.resize(layout.matrices().size());
        for (const Range range : layout.matrices().view().catchUp(cursor))
            std::ranges::copy(layout.matrices().read(range), uploaded.begin() + range.first);
        for (const auto& [handle, value] : entities) {
            const std::uint32_t slot = layout.slotOf(handle).value_or(0);
            wrong += layout.matrices()[slot] == glm::mat4(value) && uploaded[slot] == glm::mat4(value) ? 0 : 1;
        }
    }
    std::printf("%d wrong answers\n", wrong);
    return wrong == 0 ? 0 : 1;
}
