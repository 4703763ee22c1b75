#include "core/archive/project_folder.h"

#include "core/archive/paths.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace wadwright {
namespace {

/// Returns whether an engine finds a map, a resource or a definition at this path from a project's root.
bool isUsablePath(const QString& path) {
    static const QRegularExpression usable(
        R"(\A(?:(?:acs|brightmaps|colormaps|filter|flats|graphics|hires|materials|models|music|patches|sounds|sprites)"
        R"(|textures|voxels)/|maps/[^/]*\.wad\z|[^/]*\.(?:wad|deh|bex|lmp)\z|(?:animated|animdefs|colormap|complvl)"
        R"(|decorate|dehacked|gldefs|iwadinfo|language|loadacs|lockdefs|[uz]?mapinfo|modeldef|playpal|pnames|sndinfo)"
        R"(|switches|texture[12s]|hirestex|zscript)(?:\.[^/]*)?\z))",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(usable);
}

} // namespace

QString likelyProjectFolder(const QStringList& paths) {
    // A folder is judged by the number of its maps, and then by the number of all its usable files.
    std::map<QString, std::pair<int, int>> scores;
    for (const QString& path : paths) {
        for (qsizetype slash = path.indexOf(u'/'); slash >= 0; slash = path.indexOf(u'/', slash + 1)) {
            if (const QString inside = path.sliced(slash + 1); isUsablePath(inside)) {
                auto& [maps, files] = scores[path.first(slash)];
                maps += inside.startsWith(u"maps/", Qt::CaseInsensitive) ? 1 : 0;
                ++files;
            }
        }
    }
    const auto best = std::ranges::max_element(scores, {}, [](const auto& score) { return score.second; });
    return best == scores.end() ? QString() : best->first;
}

Result<> checkFolderIsUsable(const Container& container) {
    if (container.kind() != Container::Kind::Folder || !container.allWads().empty() ||
        std::ranges::any_of(container.entries(), isUsablePath, &Container::Entry::path))
        return {};
    QStringList paths;
    for (const Container::Entry& entry : container.entries())
        paths << entry.path;
    const QString likely = likelyProjectFolder(paths);
    return fail("{}: this folder has no maps, resources or definitions where engines look for them{}",
                container.label(), likely.isEmpty() ? "" : "; try its subfolder " + labelOf(likely));
}

} // namespace wadwright
