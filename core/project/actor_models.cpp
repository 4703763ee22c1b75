#include "core/project/actor_models.h"

#include "core/definitions/actors/modeldef.h"
#include "core/mesh/game_models/game_model_importer.h"
#include "core/mesh/skinning.h"
#include "core/texture/texture_catalog.h"

#include <glm/gtc/matrix_transform.hpp>

#include <ranges>

namespace wadwright {
namespace {

/// Returns the transform from a model's own space to thing space.
glm::mat4 placementOf(const ModelFrame& frame, const ThingType& type) {
    // GZDoom draws the level 1.2 times as tall as it is, and squashes models to make up for that.
    constexpr float squash = 1 / 1.2F;
    const glm::vec3 actorScale(type.scaleX, type.scaleX, type.scaleY);
    const auto scaled = [](const glm::mat4& matrix, bool isSquashed) {
        return glm::scale(matrix, {1, 1, isSquashed ? squash : 1});
    };
    glm::mat4 matrix = glm::translate(glm::mat4(1), actorScale * frame.offset);
    matrix = glm::scale(scaled(matrix, frame.correctsPixelStretch), actorScale * frame.scale);
    matrix = glm::rotate(matrix, glm::radians(frame.angle), {0, 0, 1});
    matrix = glm::rotate(matrix, glm::radians(-frame.pitch), {0, 1, 0});
    matrix = glm::rotate(matrix, glm::radians(frame.roll), {1, 0, 0});
    return scaled(matrix, !frame.correctsPixelStretch);
}

/// Loads models and skins, each only once.
class ActorModelLoader {
public:
    ActorModelLoader(const TextureSet& textures, std::vector<std::string>& warnings, const std::stop_token& stop)
        : m_textures(textures), m_resources(textures.catalog().resources()), m_warnings(warnings), m_importer(stop) {}

    /// Returns the frame's files as one model, or null if there is nothing to draw.
    std::shared_ptr<const Model> modelFor(const ModelFrame& frame) {
        const auto [entry, isNew] = m_models.try_emplace(frame.files);
        if (!isNew)
            return entry->second;
        Model model;
        for (const ModelFile& file : frame.files | std::views::values) {
            if (file.path.empty() || file.frame < 0)
                continue;
            if (const Result<GameModel>& part = geometryOf(file))
                append(model, *part, file, frame.source);
            else
                warn(frame.source, formatted("the model {} is not drawn: {}", file.path, part.error().message));
        }
        if (!model.indices.empty())
            entry->second = std::make_shared<const Model>(std::move(model));
        return entry->second;
    }

private:
    void warn(const std::string& source, const std::string& message) {
        if (m_reported.insert(message).second)
            m_warnings.push_back(source + ": " + message);
    }

    Result<QByteArray> readFile(const std::string& path) const {
        const auto found = findByFullName(m_resources, path);
        if (!found)
            return fail("no open file has {}", path);
        return found->read();
    }

    Result<GameModel> import(const ModelFile& file) {
        GameModelRequest request{.name = lowerCased(file.path), .frame = file.frame, .frameName = file.frameName};
        // An Unreal model has its triangles in NAME_d.3d and its vertices in NAME_a.3d.
        const bool isUnreal = request.name.ends_with("_d.3d") || request.name.ends_with("_a.3d");
        const std::string stem = file.path.substr(0, file.path.size() - (isUnreal ? 5 : 0));
        const auto contents = readFile(isUnreal ? stem + "_d.3d" : file.path);
        const auto vertices = isUnreal ? readFile(stem + "_a.3d") : QByteArray();
        if (!contents || !vertices)
            return std::unexpected((contents ? vertices : contents).error());
        request.contents = *contents;
        request.vertices = *vertices;
        return m_importer.read(request);
    }

    const Result<GameModel>& geometryOf(const ModelFile& file) {
        const ModelFile key{.path = file.path, .frame = file.frame, .frameName = file.frameName};
        const auto found = m_geometry.find(key);
        return (found != m_geometry.end() ? found : m_geometry.emplace(key, import(file)).first)->second;
    }

    /// Finds a skin as GZDoom does: as a file, as a file with another extension, or as a texture.
    [[nodiscard]] std::optional<std::string> findSkin(const ModelSkin& skin) const {
        std::string path = upperCased(skin.folder + skin.name);
        std::ranges::replace(path, '\\', '/');
        const std::size_t period =
            path.find('.', path.rfind('/') + 1) == std::string::npos ? path.size() : path.rfind('.');
        const std::string stem = path.substr(0, period);
        for (const std::string& name : {path, stem + ".PNG", stem + ".JPG", stem + ".TGA", stem + ".PCX"})
            if (m_resources.findPath(name))
                return name;
        const std::string name = upperCased(skin.name);
        return m_textures.contains(TextureKind::Wall, name) ? std::optional(name) : std::nullopt;
    }

    QImage skinFor(const ModelFile& file, const GameModel::Surface& surface, const std::string& source) {
        const auto own = file.surfaceSkins.find(surface.number);
        const ModelSkin named = !file.skin.name.empty() || own == file.surfaceSkins.end() ? file.skin : own->second;
        const std::string folder = file.path.substr(0, file.path.rfind('/') + 1);
        std::optional<std::string> name;
        for (const ModelSkin& skin : {named, ModelSkin{"", surface.material}, ModelSkin{folder, surface.material}})
            if (!name && !skin.name.empty())
                name = findSkin(skin);
        if (!name) {
            if (!named.name.empty())
                warn(source, formatted("no open file has the skin {}{}", named.folder, named.name));
            return {};
        }
        const auto [entry, isNew] = m_skins.try_emplace(*name);
        if (!isNew)
            return entry->second;
        if (const auto picture = m_textures.picture(TextureKind::Wall, *name))
            entry->second = picture->image;
        else
            warn(source, picture.error().message);
        return entry->second;
    }

    void append(Model& model, const GameModel& part, const ModelFile& file, const std::string& source) {
        const auto firstVertex = static_cast<std::uint32_t>(model.vertices.size());
        model.vertices.append_range(part.model.vertices);
        for (const auto& [geometry, surface] : std::views::zip(part.model.parts, part.surfaces)) {
            // GZDoom leaves out a surface without a skin. It is drawn white here, so that the mistake shows.
            model.parts.push_back({{static_cast<std::uint32_t>(model.indices.size()), geometry.indices.count},
                                   skinFor(file, surface, source),
                                   true});
            for (const std::uint32_t index :
                 std::span(part.model.indices).subspan(geometry.indices.first, geometry.indices.count))
                model.indices.push_back(firstVertex + index);
        }
    }

    const TextureSet& m_textures;
    const Resources& m_resources;
    std::vector<std::string>& m_warnings;
    GameModelImporter m_importer;
    std::set<std::string> m_reported;
    std::map<ModelFile, Result<GameModel>> m_geometry;
    std::map<std::string, QImage> m_skins;
    std::map<std::map<int, ModelFile>, std::shared_ptr<const Model>> m_models;
};

} // namespace

std::vector<ActorModel> loadActorModels(const Project& project, const ActorClasses& classes, DefinitionFiles& files,
                                        std::vector<std::string>& warnings, const std::stop_token& stop) {
    std::map<std::string, std::vector<int>> typesByClass;
    for (const auto& [number, type] : project.tables.things)
        typesByClass[lowerCased(type.className)].push_back(number);
    ModelFrames frames;
    const auto spawnSpriteOf = [&](const std::string& name) {
        const ActorClass* actor = typesByClass.contains(name) ? classes.find(name) : nullptr;
        return actor ? std::optional(actor->sprite) : std::nullopt;
    };
    files.readAll("MODELDEF", [&](const DefinitionText& text) { parseModelDef(text, spawnSpriteOf, frames); });

    ActorModelLoader loader(*project.textures, warnings, stop);
    std::vector<ActorModel> models;
    for (const auto& [name, frame] : frames) {
        const std::vector<int>& types = typesByClass.at(name);
        const ThingType& type = project.tables.things.at(types.front());
        const auto model = stop.stop_requested() || type.renderStyle == "none" ? nullptr : loader.modelFor(frame);
        if (!model)
            continue;
        const auto shown = std::ranges::find_if(frame.files | std::views::values, [](const ModelFile& file) {
            return !file.path.empty() && file.frame >= 0;
        });
        BakedModel baked{
            .name = type.className, .model = model, .placement = placementOf(frame, type), .file = (*shown).path};
        baked.bounds = baked.idleBounds = posedBounds(*model, {}, baked.placement);
        models.push_back({std::move(baked), types});
    }
    return models;
}

} // namespace wadwright
