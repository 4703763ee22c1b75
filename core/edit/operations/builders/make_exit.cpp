#include "core/edit/operations/builders/make_exit.h"

#include "core/edit/operations/builders/special_presets.h"
#include "core/edit/stitching/line_edits.h"

namespace wadwright {

Result<> makeExits(Document& document, const std::vector<LinedefId>& lines, Game game, const EditDefaults& defaults) {
    Transaction edit(document, "Make exit");
    for (const LinedefId line : lines) {
        const bool isOneSided = !sectorOn(edit.map(), {line, true});
        if (isOneSided && !defaults.exitTexture.empty()) {
            changeSidedef(edit, {line}, [&](Sidedef& side) {
                side.middleTexture = edit.intern(defaults.exitTexture);
                side.offset = {};
            });
            // Lower unpegged keeps the switch at a fixed height above the floor.
            edit.change(line, [](Linedef& wall) { wall.flags.set(LineFlag::LowerUnpegged); });
        }
        if (Result<> result = setLineSpecial(
                document, line,
                exitPreset(edit.map(), game, isOneSided ? LineSpecial::Trigger::Switch : LineSpecial::Trigger::Walk));
            !result)
            return result;
    }
    return edit.commit();
}

} // namespace wadwright
