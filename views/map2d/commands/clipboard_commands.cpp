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

Result<> copyToClipboard(const Map2dEditor& editor, const Selection& selection) {
    const Map copied = copySelection(editor.index(), selection);
    if (boundsOf(copied).empty())
        return fail("no whole line, sector or thing is selected");
    putOnClipboard(copied, editor.session().project()->tables.game);
    return {};
}

} // namespace

void copyTarget(Map2dEditor& editor) {
    const Selection target = commandTarget(editor);
    if (!target.empty() &&
        editor.succeeded(copyToClipboard(editor, withThingsInside(editor.index(), target)), tr("Cannot copy")))
        editor.report(tr("Copied. It can be pasted into this map or another"));
}

void cutTarget(Map2dEditor& editor) {
    runOnTarget(editor, "Cannot cut", [&](const Selection& target) {
        const Selection all = withThingsInside(editor.index(), target);
        Transaction edit(editor.document(), "Cut");
        return copyToClipboard(editor, all)
            .and_then([&] { return deleteSelection(editor.document(), all, editor.defaults()); })
            .and_then([&] { return edit.commit(); });
    });
}

void startPasting(Map2dEditor& editor) {
    if (!checkCanEdit(editor))
        return;
    Result<Conversion> copied = mapFromClipboard(editor.session().project()->tables);
    if (!editor.succeeded(copied, tr("Cannot paste")))
        return;
    if (boundsOf(copied->map).empty())
        editor.report(tr("Cannot paste: this game has none of the copied things"));
    else
        editor.begin(std::make_unique<PasteGesture>(editor, *std::move(copied)));
}

} // namespace wadwright
