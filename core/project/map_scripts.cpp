#include "core/project/map_scripts.h"

#include "core/definitions/lexer.h"
#include "core/project/project.h"
#include "core/texture/texture_catalog.h"

#include <ranges>
#include <set>

namespace wadwright {
namespace {

std::pair<int, std::string> scriptKeyOf(int number, std::string_view name) {
    return {name.empty() ? number : 0, lowerCased(name)};
}

std::vector<std::string> librariesInLoadAcs(const Resources& resources) {
    std::vector<std::string> libraries;
    for (const Resource& lump : resources.all(LumpNamespace::Global)) {
        const QByteArray text = lump.name == "LOADACS" ? lump.read().value_or(QByteArray()) : QByteArray();
        for (DefinitionLexer in(asByteSpan(text)); !in.atEnd();)
            libraries.push_back(upperCased(in.take()).substr(0, 8));
    }
    return libraries;
}

/// A library's source code is often in the same folder, where it has the same lump name.
QByteArray compiledLibrary(const Resources& resources, const std::string& name) {
    for (const Resource& lump : resources.all(LumpNamespace::AcsLibraries) | std::views::reverse)
        if (QByteArray data = lump.name == name ? lump.read().value_or(QByteArray()) : ""; data.startsWith("ACS"))
            return data;
    return {};
}

/// Engines never read the source code, so it may be in any folder.
std::map<std::string, Resource> acsSourceFiles(const Project& project) {
    std::map<std::string, Resource> sources;
    for (const auto& container : project.containers)
        for (const Container::Entry& entry : container->entries())
            if (entry.path.endsWith(u".acs", Qt::CaseInsensitive))
                sources[upperCased(entry.path.section(u'/', -1).chopped(4).left(8).toStdString())] = {
                    .container = container.get(), .entry = &entry};
    return sources;
}

} // namespace

MapScripts::MapScripts(const Project& project, const std::optional<MapEntry>& stored, Port port) {
    std::vector<std::string> libraries;
    if (stored)
        libraries = add({}, stored->bytesOf("BEHAVIOR"), stored->bytesOf("SCRIPTS"));
    if (port != Port::ZDoom)
        return;
    const Resources& resources = project.textures->catalog().resources();
    libraries.append_range(librariesInLoadAcs(resources));
    const auto sources = acsSourceFiles(project);
    std::set<std::string> loaded;
    for (std::size_t next = 0; next < libraries.size(); ++next) {
        const std::string name = libraries[next];
        if (!loaded.insert(name).second)
            continue;
        const QByteArray compiled = compiledLibrary(resources, name);
        const QByteArray source = sources.contains(name) ? sources.at(name).read().value_or(QByteArray()) : "";
        m_isComplete &= !compiled.isEmpty() || !source.isEmpty();
        libraries.append_range(add(name, asByteSpan(compiled), asByteSpan(source)));
    }
}

std::vector<std::string> MapScripts::add(const std::string& library, Bytes compiled, Bytes source) {
    const Result<AcsModule> parsed = compiled.empty() ? AcsModule() : parseCompiledAcs(compiled);
    AcsModule binary = parsed.value_or(AcsModule());
    const AcsModule text = parseAcsSource(source);
    // Compiled code has the scripts of the included files too. It also has the real names of the libraries, which may
    // differ from the names of their source files.
    const bool isCompiled = !binary.scripts.empty() || !binary.libraries.empty();
    m_isComplete &= parsed && (isCompiled || text.isComplete);
    binary.scripts.append_range(text.scripts);
    for (const AcsScript& script : binary.scripts) {
        const auto [known, isNew] = m_indices.try_emplace(scriptKeyOf(script.number, script.name), m_scripts.size());
        if (isNew)
            m_scripts.push_back({script, library});
        else if (m_scripts[known->second].library == library)
            m_scripts[known->second].comment = script.comment;
    }
    return isCompiled ? binary.libraries : text.libraries;
}

const MapScripts::Script* MapScripts::find(int number, std::string_view name) const {
    const auto found = m_indices.find(scriptKeyOf(number, name));
    return found == m_indices.end() ? nullptr : &m_scripts[found->second];
}

} // namespace wadwright
