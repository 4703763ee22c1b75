#pragma once

#include "core/edit/document/edit_defaults.h"
#include "core/edit/selection/edit_mode.h"
#include "core/session/map_session.h"
#include "views/map2d/layers/sector_layer.h"
#include "views/map2d/layers/trigger_arrows.h"
#include "views/map2d/tools/gesture.h"

namespace wadwright {

/// The settings of the 2D view's tools. They are kept when another map is opened.
struct Map2dSettings {
    static constexpr int minGridSize = 1;
    static constexpr int maxGridSize = 1024;

    int grid = 32;
    bool snapsToGrid = true;
    int ellipseSides = 16;
    SectorFill fill = SectorFill::Plain;
    bool showsAllArrows = false; ///< If false, only the arrows of selected and hovered elements are drawn.

    friend bool operator==(const Map2dSettings&, const Map2dSettings&) = default;
};

/// The editing state of the 2D view: the mode, the hovered element and the gesture in progress. A gesture is one use of
/// a tool, such as dragging the selection or drawing lines. The editor does not depend on widgets.
class Map2dEditor final : public QObject {
    Q_OBJECT

public:
    explicit Map2dEditor(MapSession& session);

    [[nodiscard]] EditMode mode() const { return m_mode; }
    /// Sets the mode and converts the selection to its element type.
    void setMode(EditMode mode);
    [[nodiscard]] const Map2dSettings& settings() const { return m_settings; }
    void setSettings(const Map2dSettings& settings);
    /// Loading ends the current gesture, and edits are rejected until it has finished.
    void setLoading(bool loading);
    /// Applies a pending transform. Its preview looks like a finished edit, so it is applied before saving or leaving
    /// the map.
    void applyTransform();
    /// Returns the thing to insert next, which is a copy of the last one that was selected, inserted or chosen. Before
    /// that, it is a player 1 start if the map has none.
    [[nodiscard]] Thing nextThing() const;
    void chooseThing(int type);

    // Input handling is in map2d_editor_input.cpp.
    /// `pointer` is empty when the pointer has left the view.
    void move(const std::optional<Map2dPointer>& pointer);
    void press(Qt::MouseButton button, const Map2dPointer& pointer);
    void release(Qt::MouseButton button, const Map2dPointer& pointer);
    void draw(Map2dOverlay& overlay) const;
    [[nodiscard]] QStringList hints() const;
    /// The arrows are built on first use, and then follow the edits.
    [[nodiscard]] const TriggerArrows& arrows() const;

    /// Returns null if no gesture is in progress.
    [[nodiscard]] const Gesture* gesture() const { return m_gesture.get(); }
    [[nodiscard]] QString toolId() const { return m_gesture ? m_gesture->toolId() : QString(); }
    [[nodiscard]] bool isHeld() const { return m_gesture && m_gesture->isHeld(); }
    void begin(std::unique_ptr<Gesture> gesture);
    void finish() { handleGestureState(Gesture::State::Finished); }
    void cancel() { handleGestureState(Gesture::State::Cancelled); }
    /// Undoes the gesture's last step. Returns false if no gesture is in progress.
    bool stepBack();
    /// Calls Gesture::adjust, and returns whether a gesture handled it.
    bool adjust(int steps);
    /// Calls Gesture::reorient, and returns whether a gesture handled it.
    bool reorient(Reorientation change);

    // Gestures and commands use the following functions.
    [[nodiscard]] MapSession& session() const { return m_session; }
    [[nodiscard]] Document& document() const { return *m_session.document(); }
    [[nodiscard]] const MapIndex& index() const { return document().index(); }
    [[nodiscard]] const std::optional<Map2dPointer>& pointer() const { return m_pointer; }
    [[nodiscard]] const Selection& selection() const { return m_session.selection().elements; }
    void select(const Selection& elements);
    /// Returns what a command works on: the selection, or else the element under the pointer.
    [[nodiscard]] Selection target() const { return selection().empty() ? hovered() : selection(); }
    [[nodiscard]] EditDefaults defaults() const;
    [[nodiscard]] bool snapsToGrid(const Map2dPointer& pointer) const;
    [[nodiscard]] glm::dvec2 snapToGrid(glm::dvec2 point, const Map2dPointer& pointer) const;
    /// Snaps to the grid, vertices and linedefs. It ignores the `moving` vertices, which must be sorted, and their
    /// linedefs.
    [[nodiscard]] glm::dvec2 snap(glm::dvec2 point, const Map2dPointer& pointer,
                                  std::span<const VertexId> moving = {}) const;
    /// If the map cannot be edited now, this reports the reason and returns true.
    bool rejectsEdits();
    void report(const QString& message) const { m_session.report(message); }
    /// Returns whether `result` is a success. If not, it reports `errorPrefix` followed by the error.
    template <class T>
    bool succeeded(const Result<T>& result, const QString& errorPrefix) const {
        if (!result)
            report(errorPrefix + ": " + QString::fromStdString(result.error().message));
        return result.has_value();
    }

Q_SIGNALS:
    /// Emitted when the mode, the settings or the tool changes.
    void stateChanged();
    /// Emitted when the overlay or the hints may have changed.
    void changed();
    /// Emitted after a paste. `losses` lists what the conversion from another map format dropped or changed.
    void pasted(const std::vector<std::string>& losses);

private:
    struct Press {
        Qt::MouseButton button = Qt::NoButton;
        Map2dPointer pointer;
        Selection hit;
    };

    [[nodiscard]] bool showsLevel() const {
        return m_session.scene() && m_session.view().inspectorState().showsLevel();
    }
    /// Returns the element of the current mode's type that is under the pointer, if there is one.
    [[nodiscard]] Selection hovered() const;
    [[nodiscard]] QString describe(const Selection& element) const;
    void rememberThing();
    void handleGestureState(Gesture::State state);
    void click(const Press& press);
    void startDrag(const Press& press);
    void startOnEmptySpace(const Map2dPointer& pointer);

    MapSession& m_session;
    EditMode m_mode = EditMode::Lines;
    Map2dSettings m_settings;
    bool m_loading = false;
    std::optional<Thing> m_lastThing;
    /// The things that were selected when the user chose a type. Editing them must not override that choice.
    std::vector<ThingId> m_selectedWhenChosen;
    std::optional<Map2dPointer> m_pointer;
    std::optional<Press> m_press; ///< A button press that is not yet known to be a click or a drag.
    std::unique_ptr<Gesture> m_gesture;
    mutable std::optional<TriggerArrows> m_arrows;
};

} // namespace wadwright
