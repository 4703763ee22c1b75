#include "core/project/stand_ins.h"

namespace wadwright {
namespace {

std::string_view standInNameOf(const ThingType& monster) {
    constexpr float tallMonsterHeight = 70;
    constexpr float wideMonsterRadius = 24;
    return monster.height > tallMonsterHeight   ? "warden"
           : monster.radius > wideMonsterRadius ? "gnasher"
                                                : "cinderling";
}

} // namespace

std::shared_ptr<const MeshPack> standInsFor(const GameTables& tables, MeshPack builtIn) {
    if (tables.game != Game::Doom) {
        for (PackModel& model : builtIn.models) {
            model.things.clear();
            for (const auto& [number, type] : tables.things)
                if (type.category == ThingCategory::Monster && standInNameOf(type) == model.name)
                    model.things.push_back(number);
        }
    }
    return std::make_shared<const MeshPack>(std::move(builtIn));
}

bool usesDemoAsIwad(const Project& project) {
    return (project.iwad.isEmpty() || project.iwad == demoWad) &&
           std::ranges::any_of(project.wads, [](const auto& wad) { return wad->path() == demoWad; });
}

std::vector<OpenPack> packsToKeep(const Project& before, const Project& opened) {
    std::vector<OpenPack> packs = before.packs;
    if (before.tables.game != opened.tables.game)
        packs.front() = opened.packs.front();
    return packs;
}

} // namespace wadwright
