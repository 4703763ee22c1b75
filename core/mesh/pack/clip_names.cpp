#include "core/mesh/pack/clip_names.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace wadwright {
namespace {

/// The keywords for each ClipRole, in order of preference.
constexpr std::array<const char*, clipRoleCount> keywords{
    "idle stand standing survey wait rest breathe hover",
    "walk walking run running move jog sprint fly flying swim crawl",
    "attack attacking melee shoot shooting fire punch slash bite kick cast throw",
    "death die dying dead defeat",
};

std::string_view withoutArmaturePrefix(std::string_view name) {
    return name.substr(name.rfind('|') + 1);
}

/// Splits a clip name into lower-case words: "Armature|WalkBack_02" gives "walk" and "back".
QStringList words(std::string_view name) {
    static const QRegularExpression boundary("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
    QStringList result = QString::fromUtf8(withoutArmaturePrefix(name)).split(boundary, Qt::SkipEmptyParts);
    for (QString& word : result)
        word = word.toLower();
    return result;
}

/// Ranks a name; lower is a better match. Shorter names win, but "Block_Attack" is not an attack, so blocks and poses
/// rank last.
std::pair<bool, qsizetype> matchRank(const QStringList& name) {
    return {name.contains(u"block") || name.contains(u"pose"), name.size()};
}

/// Finds the first keyword that any name contains, and returns the best name with it: "Idle" rather than "Jump_Idle".
std::optional<std::size_t> bestMatch(const std::vector<QStringList>& names, const QStringList& roleKeywords) {
    for (const QString& keyword : roleKeywords) {
        std::optional<std::size_t> best;
        for (std::size_t i = 0; i < names.size(); ++i)
            if (names[i].contains(keyword) && (!best || matchRank(names[i]) < matchRank(names[*best])))
                best = i;
        if (best)
            return best;
    }
    return std::nullopt;
}

} // namespace

std::array<std::optional<std::size_t>, clipRoleCount> guessClips(std::span<const Clip> clips) {
    std::vector<QStringList> names;
    for (const Clip& clip : clips)
        names.push_back(words(clip.name));

    std::array<std::optional<std::size_t>, clipRoleCount> roles;
    for (std::size_t role = 0; role < clipRoleCount; ++role)
        roles[role] = bestMatch(names, QString::fromLatin1(keywords[role]).split(u' '));
    if (!clips.empty() && roles == decltype(roles){})
        roles[static_cast<std::size_t>(ClipRole::Idle)] = 0;
    return roles;
}

std::optional<std::size_t> findClip(std::span<const Clip> clips, std::string_view name) {
    auto found = std::ranges::find(clips, name, &Clip::name);
    if (found == clips.end())
        found = std::ranges::find(clips, lowerCased(withoutArmaturePrefix(name)),
                                  [](const Clip& clip) { return lowerCased(withoutArmaturePrefix(clip.name)); });
    if (found == clips.end())
        return std::nullopt;
    return found - clips.begin();
}

} // namespace wadwright
