#include "core/mesh/clip_names.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace wadwright {
namespace {

/// By ClipRole, the most telling first.
constexpr std::array<const char*, clipRoleCount> keywords{
    "idle stand standing survey wait rest breathe hover",
    "walk walking run running move jog sprint fly flying swim crawl",
    "attack attacking melee shoot shooting fire punch slash bite kick cast throw",
    "death die dying dead defeat",
};

std::string_view withoutOwner(std::string_view name) {
    return name.substr(name.rfind('|') + 1);
}

/// "Armature|WalkBack_02" gives walk and back.
QStringList words(std::string_view name) {
    static const QRegularExpression boundary("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
    QStringList result = QString::fromUtf8(withoutOwner(name)).split(boundary, Qt::SkipEmptyParts);
    for (QString& word : result)
        word = word.toLower();
    return result;
}

/// Lower is plainer. "Block_Attack" is short, but is no attack.
std::pair<bool, qsizetype> oddness(const QStringList& name) {
    return {name.contains(u"block") || name.contains(u"pose"), name.size()};
}

/// Of the names with the most telling keyword, the plainest: "Idle" rather than "Jump_Idle".
std::optional<std::size_t> bestMatch(const std::vector<QStringList>& names, const QStringList& wanted) {
    for (const QString& keyword : wanted) {
        std::optional<std::size_t> best;
        for (std::size_t i = 0; i < names.size(); ++i)
            if (names[i].contains(keyword) && (!best || oddness(names[i]) < oddness(names[*best])))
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
        found = std::ranges::find(clips, lowerCased(withoutOwner(name)),
                                  [](const Clip& clip) { return lowerCased(withoutOwner(clip.name)); });
    if (found == clips.end())
        return std::nullopt;
    return found - clips.begin();
}

} // namespace wadwright
