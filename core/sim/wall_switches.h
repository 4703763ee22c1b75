#pragma once

#include "core/map/map.h"
#include "core/sim/texture_facts.h"

#include <map>
#include <set>

namespace wadwright {

/// Swaps the textures of pressed switches, and swaps those of buttons back a second later.
class WallSwitches {
public:
    explicit WallSwitches(Map& map) : m_map(map) {}

    void press(SidedefId sidedef, bool popsBack, const TextureFacts& textures);
    /// A pressed button does not pop back.
    void forget(SidedefId sidedef) { m_buttons.erase(sidedef); }
    void tick();
    [[nodiscard]] bool busy() const { return !m_buttons.empty(); }
    [[nodiscard]] std::vector<SidedefId> takeChanges();

private:
    struct Button {
        NameId Sidedef::* part = nullptr;
        NameId released;
        int ticsLeft = 0;
    };

    Map& m_map;
    std::map<SidedefId, Button> m_buttons;
    std::set<SidedefId> m_changed;
};

} // namespace wadwright
