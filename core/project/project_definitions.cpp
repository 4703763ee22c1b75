#include "core/project/project_definitions.h"

#include "core/archive/container.h"
#include "core/game/features.h"

#include <QRegularExpression>

namespace wadwright {
namespace {

constexpr std::uint64_t maxDefinitionBytes = 16 << 20;

/// Reads the text lumps that define actors and maps from all open files except IWADs.
class DefinitionTexts {
public:
    explicit DefinitionTexts(const Project& project) : m_project(project) {}

    /// Concatenates all lumps called `name`, all archive files whose path is `name`, and all files in the root of an
    /// archive that are called `name` plus an extension.
    [[nodiscard]] QString text(const QString& name) const {
        QString all;
        const std::string lumpName = name.toUpper().toStdString();
        for (const auto& wad : m_project.wads)
            for (const Lump& lump : wad->lumps())
                if (lump.name == lumpName && !wad->isIwad() && lump.bytes.size() <= maxDefinitionBytes)
                    all += QString::fromLatin1(QByteArrayView(lump.bytes)) + '\n';
        for (const auto& container : m_project.containers)
            for (const Container::Entry& entry : container->entries())
                if (pathMatches(entry.path, name) && entry.size <= maxDefinitionBytes)
                    all += QString::fromLatin1(container->read(entry).value_or(QByteArray())) + '\n';
        return all;
    }

    [[nodiscard]] bool has(const QString& name) const { return !text(name).isEmpty(); }

    /// Like `text`, but also appends every included file once.
    [[nodiscard]] QString withIncludes(const QString& name) const {
        static const QRegularExpression include(R"re((?:#|^\h*)include\s+"?([^"\s]+(?: [^"\s]+)*(?=")|[^"\s]+))re",
                                                QRegularExpression::CaseInsensitiveOption |
                                                    QRegularExpression::MultilineOption);
        QString all;
        std::set<QString> seen{name};
        for (QStringList pending{name}; !pending.isEmpty();) {
            const QString fileText = text(pending.takeLast());
            for (const QRegularExpressionMatch& match : include.globalMatch(fileText))
                if (seen.insert(match.captured(1).toUpper()).second)
                    pending << match.captured(1);
            all += fileText;
        }
        return all;
    }

private:
    static bool pathMatches(const QString& path, const QString& name) {
        return path.startsWith(name, Qt::CaseInsensitive) &&
               (path.size() == name.size() || (path[name.size()] == '.' && !path.contains('/')));
    }

    const Project& m_project;
};

QRegularExpression compilePattern(const char* text) {
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
}

/// Adds the thing types that `typePattern` captures in a lump that only GZDoom reads.
void addZDoomThings(Definitions& definitions, const char* typePattern, const QString& text) {
    for (const QRegularExpressionMatch& match : compilePattern(typePattern).globalMatch(text))
        if (const int type = match.captured(1).toInt(); definitions.things.insert(type).second)
            definitions.thingPorts[type] = {Port::ZDoom};
}

/// Reads the DEHACKED lumps, and the patches in the root of an archive, which Test Map passes to the engine as well.
std::vector<DehackedPatch> readPatches(const Project& project) {
    static const QRegularExpression patchFile = compilePattern(R"(\A(dehacked(\.[^/]*)?|[^/]*\.(deh|bex))\z)");
    std::vector<DehackedPatch> patches;
    if (project.tables.game != Game::Doom)
        return patches;
    for (const auto& container : project.containers) {
        for (const Container::Entry& entry : container->entries())
            if (entry.size <= maxDefinitionBytes && entry.path.contains(patchFile))
                patches.push_back(parseDehacked(container->pathOf(entry).toStdString(),
                                                container->read(entry).value_or(QByteArray())));
        for (const auto& wad : container->allWads())
            for (const Lump& lump : wad->lumps())
                if (lump.name == "DEHACKED" && !wad->isIwad() && lump.bytes.size() <= maxDefinitionBytes)
                    patches.push_back(
                        parseDehacked(wad->label() + ": DEHACKED", QByteArrayView(lump.bytes).toByteArray()));
    }
    return patches;
}

/// Adds the thing types that the patches define, and records the game's own types that they remove.
void addDehackedThings(Definitions& definitions) {
    std::map<int, int> typesByBlock;
    for (const DehackedPatch& patch : definitions.patches) {
        for (const DehackedBlock& block : patch.blocks) {
            if (block.kind != "thing")
                continue;
            definitions.changesActors = true;
            if (const auto type = block.integer("id #"))
                typesByBlock[block.number] = *type;
        }
    }
    for (const auto& [block, type] : typesByBlock) {
        if (const auto stock = stockTypeOfThingBlock(block); stock && *stock != type)
            definitions.removedThings.insert(*stock);
        if (type >= 0 && definitions.things.insert(type).second && block > lastVanillaThingBlock)
            definitions.thingPorts[type] = feature::readsExtendedDehacked;
    }
}

bool hasDoomVersion(const Definitions& definitions, int version) {
    return std::ranges::any_of(definitions.patches, [&](const DehackedPatch& patch) {
        return patch.blocks.front().integer("doom version") == version;
    });
}

} // namespace

Definitions readDefinitions(const Project& project) {
    const DefinitionTexts texts(project);
    const QString decorate = texts.withIncludes("DECORATE");
    const QString mapInfo = texts.withIncludes("MAPINFO") + texts.withIncludes("ZMAPINFO");
    const bool hasZScript = texts.has("ZSCRIPT");
    Definitions definitions{.patches = readPatches(project),
                            .changesActors = hasZScript || !decorate.isEmpty() || texts.has("LOCKDEFS"),
                            .hasScripts = hasZScript || texts.has("LOADACS"),
                            .hasBossActions = texts.text("UMAPINFO").contains("bossaction", Qt::CaseInsensitive) ||
                                              mapInfo.contains("specialaction", Qt::CaseInsensitive)};
    addDehackedThings(definitions);
    addZDoomThings(definitions, R"(^\h*actor\h+[^{\n/]*?\h(\d+)\h*(?:[{/\r]|$))", decorate);
    const std::size_t countBeforeMapInfo = definitions.things.size();
    for (const QRegularExpressionMatch& block : compilePattern(R"(\bdoomednums\s*\{([^}]*))").globalMatch(mapInfo))
        addZDoomThings(definitions, R"((\d+)\s*=)", block.captured(1));

    // A project with COMPLVL often also has lumps for GZDoom, which other engines skip, so COMPLVL takes priority.
    if (const auto level = parseEnum<Port>(texts.text("COMPLVL").trimmed().toLower().toStdString(), portKeywords))
        definitions.ports = PortSet::since(*level);
    else if (hasZScript || !decorate.isEmpty() || texts.has("TEXTURES") ||
             definitions.things.size() > countBeforeMapInfo)
        definitions.ports = {Port::ZDoom};
    else if (hasDoomVersion(definitions, 2024))
        definitions.ports = PortSet::since(Port::Id24);
    else if (hasDoomVersion(definitions, 2021))
        definitions.ports = PortSet::since(Port::Mbf21);
    else if (!definitions.thingPorts.empty() ||
             std::ranges::any_of(definitions.patches,
                                 [](const DehackedPatch& patch) { return whyVanillaRejects(patch).has_value(); }))
        definitions.ports = feature::readsExtendedDehacked;
    return definitions;
}

} // namespace wadwright
