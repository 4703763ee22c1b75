// Copies and pastes textures in the 3D view.

#include "core/edit/operations/surfaces/surface_edits.h"
#include "core/edit/search/surface_search.h"
#include "core/game/features.h"
#include "core/game/target_engine.h"
#include "views/map2d/commands/map2d_commands.h"
#include "views/view3d/tools/surface_editor.h"

namespace wadwright {
namespace {

/// Returns whether flats are allowed on walls, and wall textures on floors and ceilings.
bool allowsMixedTextures(const Document& document) {
    return document.map().format == MapFormat::Udmf && document.target()->has(feature::mixesFlatsAndTextures);
}

TextureKind kindFor(SurfaceRef surface) {
    return surface.isWall() ? TextureKind::Wall : TextureKind::Flat;
}

} // namespace

TextureSizes SurfaceEditor::textureSizes() const {
    return
        [textures = m_map2dEditor.session().scene()->textures()](const std::string& name) -> std::optional<glm::dvec2> {
            const auto picture = textures->picture(TextureKind::Wall, name);
            if (!picture)
                return std::nullopt;
            return glm::dvec2(picture->image.width(), picture->image.height()) / glm::abs(glm::dvec2(picture->scale));
        };
}

void SurfaceEditor::chooseTexture(TextureKind kind, const std::string& name) {
    m_currentTextures[kind] = name;
    m_lastKind = kind;
    Q_EMIT textureChosen(kind, QString::fromStdString(name));
}

std::optional<std::string> SurfaceEditor::textureFor(SurfaceRef surface) const {
    const auto found = m_currentTextures.find(allowsMixedTextures(document()) ? m_lastKind : kindFor(surface));
    return found == m_currentTextures.end() ? std::nullopt : std::optional(found->second);
}

void SurfaceEditor::pickTexture() {
    if (surfacesToEdit().empty())
        return;
    const Map& map = document().map();
    const SurfaceRef surface =
        m_hoveredSurface && textureOf(map, *m_hoveredSurface) ? *m_hoveredSurface : startSurface().value();
    const NameId name = textureOf(map, surface).value();
    if (map.names.isBlank(name)) {
        m_map2dEditor.report(tr("This surface has no texture to copy"));
        return;
    }
    chooseTexture(kindFor(surface), map.names.spelling(name));
    m_map2dEditor.report(tr("Copied %1. Middle click pastes it, and Shift+middle click flood-fills")
                             .arg(QString::fromStdString(map.names.spelling(name))));
}

void SurfaceEditor::pasteOn(const Surfaces& targets) {
    if (targets.empty())
        return;
    std::map<std::string, Surfaces> byTexture;
    for (const SurfaceRef surface : targets)
        if (const auto name = textureFor(surface))
            byTexture[*name].push_back(surface);
    runAndReport(m_map2dEditor, tr("Cannot paste"), [&]() -> Result<> {
        if (byTexture.empty())
            return fail("there is no current {}; click one in Textures, or copy one from a surface",
                        targets.front().isWall() ? "wall texture" : "flat");
        Transaction edit(document(), formatted("Apply {}", byTexture.begin()->first));
        for (const auto& [name, surfaces] : byTexture)
            if (Result<> set = setTextures(document(), surfaces, name); !set)
                return set;
        return edit.commit();
    });
}

void SurfaceEditor::paste(bool atPointer) {
    const Surfaces targets = surfacesToEdit();
    const bool usesHoveredOnly = atPointer && m_hoveredSurface && !targets.empty() &&
                                 !std::ranges::contains(targets, m_hoveredSurface->id(), &SurfaceRef::id);
    pasteOn(usesHoveredOnly ? Surfaces{*m_hoveredSurface} : targets);
}

void SurfaceEditor::flood() {
    if (!surfacesToEdit().empty())
        pasteOn(floodFillSurfaces(document().index(), m_hoveredSurface ? *m_hoveredSurface : startSurface().value()));
}

void SurfaceEditor::applyTexture(TextureKind kind, const std::string& name, bool toCeilings) {
    chooseTexture(kind, name);
    if (!checkCanEdit(m_map2dEditor))
        return;
    Surfaces targets;
    if (!selection().surfaces.empty())
        targets = surfaces();
    else if (kind == TextureKind::Wall)
        targets = wallsOf(document().index(), selection().elements);
    else
        for (const SectorId sector : selection().elements.sectors)
            targets.push_back({sector.index, toCeilings ? SurfacePart::Ceiling : SurfacePart::Floor});
    if (!allowsMixedTextures(document()))
        std::erase_if(targets, [&](SurfaceRef surface) { return kindFor(surface) != kind; });
    if (targets.empty())
        m_map2dEditor.report(kind == TextureKind::Wall
                                 ? tr("Select walls in the 3D view, or lines or sectors in the 2D view")
                                 : tr("Select floors or ceilings in the 3D view, or sectors in the 2D view"));
    pasteOn(targets);
}

} // namespace wadwright
