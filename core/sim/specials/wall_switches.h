#pragma once

#include "core/map/map.h"
#include "core/sim/specials/texture_lookup.h"

#include <map>
#include <set>

namespace wadwright {

/// Swaps the texture of a pressed switch. A button (a repeatable switch) is swapped back one second later.
class WallSwitches {
public:
    explicit WallSwitches(Map& map) : m_map(map) {}

    void press(SidedefId sidedef, bool isButton, const TextureLookup& textures);
    /// Cancels the timer of a pressed button, so that its texture is not swapped back.
    void forget(SidedefId sidedef) { m_buttons.erase(sidedef); }
    void tick();
    [[nodiscard]] bool busy() const { return !m_buttons.empty(); }
    [[nodiscard]] std::vector<SidedefId> takeChanges();

private:
    struct Button {
        NameId Sidedef::* part = nullptr;
        NameId releasedTexture;
        int ticsLeft = 0;
    };

    Map& m_map;
    std::map<SidedefId, Button> m_buttons;
    std::set<SidedefId> m_changed;
};

} // namespace wadwright
