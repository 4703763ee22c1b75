#include "core/sim/specials/wall_switches.h"

#include "core/base/tics.h"

namespace wadwright {

void WallSwitches::press(SidedefId sidedef, bool isButton, const TextureLookup& textures) {
    if (!textures.switchPartner || m_buttons.contains(sidedef))
        return;
    for (const auto part : {&Sidedef::upperTexture, &Sidedef::middleTexture, &Sidedef::lowerTexture}) {
        NameId& texture = m_map.sidedefs[sidedef].*part;
        const auto partner = textures.switchPartner(m_map.names.key(texture));
        if (!partner)
            continue;
        if (isButton)
            m_buttons[sidedef] = {.part = part, .releasedTexture = texture, .ticsLeft = ticsPerSecond};
        texture = m_map.names.intern(*partner);
        m_changed.insert(sidedef);
        return;
    }
}

void WallSwitches::tick() {
    for (auto& [sidedef, button] : m_buttons) {
        if (--button.ticsLeft > 0)
            continue;
        m_map.sidedefs[sidedef].*button.part = button.releasedTexture;
        m_changed.insert(sidedef);
    }
    std::erase_if(m_buttons, [](const auto& entry) { return entry.second.ticsLeft == 0; });
}

std::vector<SidedefId> WallSwitches::takeChanges() {
    const auto changed = std::exchange(m_changed, {});
    return {changed.begin(), changed.end()};
}

} // namespace wadwright
