#pragma once

#include "core/edit/operations/surfaces/align_textures.h"
#include "core/edit/operations/transform/move_selection.h"
#include "core/scene/picking/pick_result.h"
#include "views/map2d/map2d_editor.h"

namespace wadwright {

/// The editing state and commands of the 3D view, including the hovered element and the current textures. It does not
/// depend on widgets. A command works on the selected surfaces, or else on the surface under the pointer. It reports in
/// the status bar what it did, or why it did nothing.
class SurfaceEditor final : public QObject {
    Q_OBJECT

public:
    explicit SurfaceEditor(Map2dEditor& map2dEditor);

    void setHovered(const PickResult& pick);
    /// Returns nothing if a thing is hovered instead.
    [[nodiscard]] std::optional<SurfaceRef> hoveredSurface() const { return m_hoveredSurface; }
    [[nodiscard]] std::optional<ThingId> hoveredThing() const { return m_hoveredThing; }
    [[nodiscard]] bool isHoveredSelected() const;
    /// Selects the hovered element. With `toggles`, it is added to the selection or removed from it.
    void selectHovered(bool toggles);
    /// Selects all connected surfaces that a flood fill would reach.
    void selectConnected();
    [[nodiscard]] QStringList hints() const;

    // Repeating `raise`, `brighten` or `nudge` on the same surfaces makes a single undo step.
    void raise(double by);
    void brighten(int steps);
    void nudge(glm::dvec2 by);
    void resetOffsets();
    void fit();
    void align(AlignAxes axes);
    void toggleFlag(LineFlag flag);

    // The texture commands are in surface_editor_textures.cpp.
    /// Sets the current wall texture or the current flat; the editor keeps one of each. If the target engine allows
    /// flats and textures to be mixed (in UDMF), the one that was set last is pasted on any surface.
    void chooseTexture(TextureKind kind, const std::string& name);
    void pickTexture();
    /// Pastes the current texture. With `atPointer`, an unselected surface under the pointer takes priority over the
    /// selection.
    void paste(bool atPointer);
    void flood();
    /// Applies the texture to the selected surfaces, or to the walls, floors or ceilings of the selected linedefs and
    /// sectors.
    void applyTexture(TextureKind kind, const std::string& name, bool toCeilings);

    // The thing commands are in surface_editor_things.cpp.
    void insertThing();
    void rotateThings(int degrees);
    /// Deletes the selected or hovered things, or else removes the textures of the walls.
    void remove();
    /// Returns false if there is no thing under the pointer, or if the map cannot be edited.
    bool startDrag();
    [[nodiscard]] bool isDragging() const { return m_drag != nullptr; }
    void dragTo(glm::dvec2 point, Qt::KeyboardModifiers modifiers);
    void endDrag(bool keep);

Q_SIGNALS:
    void textureChosen(TextureKind kind, const QString& name);

private:
    /// The most recent repeatable command. It is kept so that repeats can be merged into one undo step.
    struct RepeatedEdit {
        std::string_view command;
        std::vector<SurfaceId> surfaces;
        std::vector<ThingId> things;
        glm::dvec2 total{};
        Document::Revision revision = 0;
    };

    [[nodiscard]] Document& document() const { return m_map2dEditor.document(); }
    [[nodiscard]] const SharedSelection& selection() const { return m_map2dEditor.session().selection(); }
    [[nodiscard]] Surfaces surfaces() const;
    [[nodiscard]] std::vector<ThingId> things() const;
    /// Returns the surface at which a flood fill or an auto-alignment starts.
    [[nodiscard]] std::optional<SurfaceRef> startSurface() const;
    [[nodiscard]] std::optional<std::string> textureFor(SurfaceRef surface) const;
    [[nodiscard]] TextureSizes textureSizes() const;
    [[nodiscard]] QString heightText(SurfaceRef surface) const;
    /// Returns the surfaces to edit. If the command cannot run, it reports the reason and returns an empty list.
    [[nodiscard]] Surfaces surfacesToEdit();
    /// Calls `apply` with the total amount so far. If the edit repeats the previous one, that is undone first.
    bool applyRepeatable(RepeatedEdit edit, const QString& errorPrefix,
                         const std::function<Result<>(glm::dvec2 total)>& apply);
    void pasteOn(const Surfaces& targets);

    Map2dEditor& m_map2dEditor;
    std::optional<SurfaceId> m_hoveredDrawnSurface;
    std::optional<SurfaceRef>
        m_hoveredSurface; ///< The editable surface whose texture and height `m_hoveredDrawnSurface` shows.
    std::optional<ThingId> m_hoveredThing;
    std::optional<glm::dvec3> m_insertPosition;
    std::map<TextureKind, std::string> m_currentTextures;
    TextureKind m_lastKind = TextureKind::Wall;
    RepeatedEdit m_lastRepeated;
    std::unique_ptr<Drag> m_drag;
    glm::dvec2 m_dragStart{};
};

} // namespace wadwright
