#include "views/map2d/commands/clipboard_commands.h"

#include "core/edit/operations/geometry/copy.h"
#include "core/edit/operations/geometry/delete_and_dissolve.h"
#include "core/edit/operations/transform/move_selection.h"
#include "core/session/map_clipboard.h"
#include "views/map2d/commands/map2d_commands.h"
#include "views/map2d/tools/paste_gesture.h"
#include "views/panels/translate.h"

namespace wadwright {
namespace {

Result<> copyToClipboard(const MapIndex& index, const Selection& selection) {
    const Map copied = copySelection(index, selection);
    if (boundsOf(copied).empty())
        return fail("no whole line, sector or thing is selected");
    putOnClipboard(copied);
    return {};
}

} // namespace

void copyTarget(Map2dEditor& editor) {
    const Selection target = commandTarget(editor);
    if (!target.empty() &&
        editor.succeeded(copyToClipboard(editor.index(), withThingsInside(editor.index(), target)), tr("Cannot copy")))
        editor.report(tr("Copied. It can be pasted into this map or another"));
}

void cutTarget(Map2dEditor& editor) {
    runOnTarget(editor, "Cannot cut", [&](const Selection& target) {
        const Selection all = withThingsInside(editor.index(), target);
        Transaction edit(editor.document(), "Cut");
        return copyToClipboard(editor.index(), all)
            .and_then([&] { return deleteSelection(editor.document(), all, editor.defaults()); })
            .and_then([&] { return edit.commit(); });
    });
}

void startPasting(Map2dEditor& editor) {
    if (!checkCanEdit(editor))
        return;
    if (Result<Map> copied = mapFromClipboard(); editor.succeeded(copied, tr("Cannot paste")))
        editor.begin(std::make_unique<PasteGesture>(editor, *std::move(copied)));
}

} // namespace wadwright
