#pragma once

#include "core/edit/aligning.h"
#include "core/edit/moving.h"
#include "core/scene/aim.h"
#include "views/viewport/plan_editor.h"

namespace wadwright {

/// Editing in the 3D view: what is under the pointer, the textures in hand, and the commands. It knows no widget.
///
/// A command works on the selected surfaces, or else on the one under the pointer, and says in the status line what it
/// did or why it did nothing.
class SurfaceEditor final : public QObject {
    Q_OBJECT

public:
    explicit SurfaceEditor(PlanEditor& plan);

    void setAim(const Aim& aim);
    /// These two exclude each other.
    [[nodiscard]] std::optional<SurfaceName> hoveredSurface() const { return m_surface; }
    [[nodiscard]] std::optional<ThingId> hoveredThing() const { return m_thing; }
    [[nodiscard]] bool isHoveredSelected() const;
    /// With `toggles`, adds it to the selection or takes it out.
    void selectHovered(bool toggles);
    /// All that a flood would reach.
    void selectJoined();
    [[nodiscard]] QStringList hints() const;

    /// For these three, a run on the same surfaces is one step of the history.
    void raise(double by);
    void brighten(int steps);
    void nudge(glm::dvec2 by);
    void resetOffsets();
    void fit();
    void align(AlignAxes axes);
    void toggleFlag(LineFlag flag);

    // Textures, in surface_editor_textures.cpp.
    /// A wall's texture and a flat are in hand at once. UDMF can put either anywhere, and takes the later.
    void chooseTexture(TextureKind kind, const std::string& name);
    void pickTexture();
    /// With `atPointer`, an unselected surface under the pointer goes before the selection.
    void paste(bool atPointer);
    void flood();
    /// To the selected surfaces, or to the walls or planes of the selected lines and sectors.
    void applyTexture(TextureKind kind, const std::string& name, bool toCeilings);

    // Things, in surface_editor_things.cpp.
    void insertThing();
    void turnThings(int degrees);
    /// The things, or else the walls' textures.
    void remove();
    /// False if there is no thing under the pointer, or the map cannot be edited.
    bool startDrag();
    [[nodiscard]] bool isDragging() const { return m_drag != nullptr; }
    void dragTo(glm::dvec2 point, Qt::KeyboardModifiers modifiers);
    void endDrag(bool keep);

Q_SIGNALS:
    void textureChosen(TextureKind kind, const QString& name);

private:
    /// The last of the steps that repeat.
    struct Run {
        std::string_view command;
        std::vector<SurfaceId> surfaces;
        std::vector<ThingId> things;
        glm::dvec2 total{};
        Document::Revision revision = 0;
    };

    [[nodiscard]] Document& document() const { return m_plan.document(); }
    [[nodiscard]] const SharedSelection& selection() const { return m_plan.live().selection(); }
    [[nodiscard]] Surfaces surfaces() const;
    [[nodiscard]] std::vector<ThingId> things() const;
    /// Where a flood or an alignment begins.
    [[nodiscard]] std::optional<SurfaceName> origin() const;
    [[nodiscard]] std::optional<std::string> textureFor(SurfaceName surface) const;
    [[nodiscard]] TextureSizes textureSizes() const;
    [[nodiscard]] QString heightText(SurfaceName surface) const;
    /// Empty, and the user is told why, if the command cannot be given.
    [[nodiscard]] Surfaces surfacesToEdit();
    bool repeat(Run run, const QString& refusal, const std::function<Result<>(glm::dvec2 total)>& apply);
    void pasteOn(const Surfaces& targets);

    PlanEditor& m_plan;
    std::optional<SurfaceId> m_drawn;
    std::optional<SurfaceName> m_surface; ///< Whose texture and height `m_drawn` shows.
    std::optional<ThingId> m_thing;
    std::optional<glm::dvec3> m_spot;
    std::map<TextureKind, std::string> m_textures;
    TextureKind m_lastKind = TextureKind::Wall;
    Run m_run;
    std::unique_ptr<Drag> m_drag;
    glm::dvec2 m_dragStart{};
};

} // namespace wadwright
