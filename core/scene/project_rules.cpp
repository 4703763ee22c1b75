#include "core/scene/project_rules.h"

#include "core/archive/container.h"
#include "core/check/port_guess.h"
#include "core/map/dialect.h"

#include <QRegularExpression>

namespace wadwright {
namespace {

constexpr std::size_t emptyBehaviorBytes = 16;
constexpr std::size_t segBytes = 12;
constexpr std::uint64_t largestDefinitions = 16 << 20;

/// The texts that the open files other than IWADs define actors and maps with.
class Definitions {
public:
    explicit Definitions(const Project& project) : m_project(project) {}

    /// All lumps of that name, and the files at a root that have it before their ending or have that path.
    [[nodiscard]] QString text(const QString& name) const {
        QString all;
        const std::string lumpName = name.toUpper().toStdString();
        for (const auto& wad : m_project.wads)
            for (const Lump& lump : wad->lumps())
                if (lump.name == lumpName && !wad->isIwad() && lump.bytes.size() <= largestDefinitions)
                    all += QString::fromLatin1(QByteArrayView(lump.bytes)) + '\n';
        for (const auto& container : m_project.containers)
            for (const Container::Entry& entry : container->entries())
                if (isCalled(entry.path, name) && entry.size <= largestDefinitions)
                    all += QString::fromLatin1(container->read(entry).value_or(QByteArray())) + '\n';
        return all;
    }

    [[nodiscard]] bool has(const QString& name) const { return !text(name).isEmpty(); }

    /// With the files that it includes, each once.
    [[nodiscard]] QString withIncludes(const QString& name) const {
        static const QRegularExpression include(R"re(#include\s+"([^"]+)")re",
                                                QRegularExpression::CaseInsensitiveOption);
        QString all;
        std::set<QString> seen{name};
        for (QStringList open{name}; !open.isEmpty();) {
            const QString part = text(open.takeLast());
            for (const QRegularExpressionMatch& match : include.globalMatch(part))
                if (seen.insert(match.captured(1).toUpper()).second)
                    open << match.captured(1);
            all += part;
        }
        return all;
    }

private:
    static bool isCalled(const QString& path, const QString& name) {
        return path.startsWith(name, Qt::CaseInsensitive) &&
               (path.size() == name.size() || (path[name.size()] == '.' && !path.contains('/')));
    }

    const Project& m_project;
};

QRegularExpression pattern(const char* text) {
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
}

void addNumbers(std::set<int>& numbers, const char* numbered, const QString& text) {
    for (const QRegularExpressionMatch& match : pattern(numbered).globalMatch(text))
        numbers.insert(match.captured(1).toInt());
}

void readDefinitions(Rules& rules, const Definitions& definitions) {
    const QString dehacked = definitions.text("DEHACKED");
    const QString decorate = definitions.withIncludes("DECORATE");
    const QString mapInfo = definitions.text("MAPINFO") + definitions.text("ZMAPINFO");
    addNumbers(rules.customThings, R"(^\h*ID #\h*=\h*(\d+))", dehacked);
    addNumbers(rules.customThings, R"(^\h*actor\h+[^{\n/]*?\h(\d+)\h*(?:[{/\r]|$))", decorate);
    for (const QRegularExpressionMatch& block : pattern(R"(\bdoomednums\s*\{([^}]*))").globalMatch(mapInfo))
        addNumbers(rules.customThings, R"((\d+)\s*=)", block.captured(1));

    const bool hasZScript = definitions.has("ZSCRIPT");
    rules.hasScripts |= hasZScript || definitions.has("LOADACS");
    rules.changesActors = hasZScript || !decorate.isEmpty() || definitions.has("LOCKDEFS") ||
                          dehacked.contains(pattern(R"(^\h*Thing\h+\d)"));
    rules.hasBossActions = definitions.text("UMAPINFO").contains("bossaction", Qt::CaseInsensitive) ||
                           mapInfo.contains("specialaction", Qt::CaseInsensitive);

    const QString level = definitions.text("COMPLVL").trimmed().toLower();
    const bool isForMbf21 = dehacked.contains(pattern(R"(^\h*Doom version\h*=\h*2021)"));
    rules.portOfFiles =
        std::max({rules.built.isExtended ? Port::LimitRemoving : Port::Doom,
                  enumeratorCalled<Port>(level.toStdString(), portWords).value_or(Port::Doom),
                  isForMbf21 ? Port::Mbf21 : Port::Doom,
                  hasZScript || !decorate.isEmpty() || definitions.has("TEXTURES") ? Port::ZDoom : Port::Doom});
}

bool runsScripts(const GameTables& tables, const Map& map) {
    const auto isScript = [&](int special) {
        const ActionSpecial* action = tables.action(special);
        return action && action->effect.category == LineSpecial::Category::Script;
    };
    return hasHexenSpecials(map) &&
           (std::ranges::any_of(map.linedefs.ids(), [&](LinedefId id) { return isScript(map.linedefs[id].special); }) ||
            std::ranges::any_of(map.things.ids(), [&](ThingId id) { return isScript(map.things[id].special); }));
}

auto pictureFinder(const std::shared_ptr<const TextureSet>& textures) {
    return [textures, walls = textures->names(TextureKind::Wall),
            flats = textures->names(TextureKind::Flat)](const std::string& name, bool isFlat) {
        // A picture that is named by its path is in neither list, and serves as both.
        return std::ranges::binary_search(isFlat ? flats : walls, name) ||
               (textures->contains(TextureKind::Wall, name) &&
                !std::ranges::binary_search(isFlat ? walls : flats, name));
    };
}

std::set<int> absentThings(const Project& project) {
    std::set<int> absent;
    for (const auto& [number, type] : project.tables.things)
        if (type.doom2Only && !type.sprite.empty() && project.textures->spriteViews(type.sprite).empty())
            absent.insert(number);
    return absent;
}

} // namespace

Rules rulesFor(const std::shared_ptr<const Project>& project, const Map& map, const std::optional<MapEntry>& stored) {
    Rules rules{.tables = {project, &project->tables},
                .isPortChosen = project->choice.port.has_value(),
                .hasScripts = runsScripts(project->tables, map)};
    if (!project->iwad.isEmpty() || (!project->wads.empty() && project->wads.front()->path() == demoWad))
        rules.hasPicture = pictureFinder(project->textures);
    if (stored) {
        rules.hasScripts |= stored->bytesOf("BEHAVIOR").size() > emptyBehaviorBytes;
        const Bytes nodes = stored->bytesOf("NODES");
        const QByteArrayView magic(nodes.first(std::min<std::size_t>(nodes.size(), 4)));
        rules.built = {.segs = stored->bytesOf("SEGS").size() / segBytes,
                       .blockmapBytes = stored->bytesOf("BLOCKMAP").size(),
                       .isExtended = magic == "XNOD" || magic == "ZNOD" || magic == "xNd4"};
    }
    readDefinitions(rules, Definitions(*project));
    if (!project->iwad.isEmpty() && !rules.changesActors)
        rules.absentThings = absentThings(*project);
    rules.port = project->choice.port.value_or(std::max(rules.portOfFiles, portOfMap(project->tables, map)));
    return rules;
}

TargetEngine targetFor(const std::shared_ptr<const Project>& project, const Map& map,
                       const std::optional<MapEntry>& stored) {
    return {{project, &project->tables}, rulesFor(project, map, stored).port, dialectOf(map)};
}

} // namespace wadwright
