#pragma once

#include "core/edit/edit_defaults.h"
#include "core/edit/edit_mode.h"
#include "views/viewport/gesture.h"
#include "views/viewport/live_scene.h"
#include "views/viewport/plan_arrows.h"
#include "views/viewport/plan_sectors.h"

namespace wadwright {

/// What the 2D view's tools remember from map to map.
struct PlanSettings {
    static constexpr int finestGrid = 1;
    static constexpr int coarsestGrid = 1024;

    int grid = 32;
    bool snapsToGrid = true;
    int ellipseSides = 16;
    SectorFill fill = SectorFill::Plain;
    bool showsAllArrows = false; ///< Else only those of what is selected or pointed at.

    friend bool operator==(const PlanSettings&, const PlanSettings&) = default;
};

/// Editing in the 2D view: the mode, what is under the pointer, and the gesture in progress. It knows no widget.
class PlanEditor final : public QObject {
    Q_OBJECT

public:
    explicit PlanEditor(LiveScene& live);

    [[nodiscard]] EditMode mode() const { return m_mode; }
    /// Converts the selection.
    void setMode(EditMode mode);
    [[nodiscard]] const PlanSettings& settings() const { return m_settings; }
    void setSettings(const PlanSettings& settings);
    /// A load ends the gesture, and no edit is taken while it runs.
    void setLoading(bool loading);
    /// What stands in the frame looks done, so saving and leaving take it as done.
    void applyTransform();
    /// Like the last that was selected, inserted or chosen; at first a player's start, if the map has none.
    [[nodiscard]] Thing nextThing() const;
    void chooseThing(int type);

    // Input, in plan_editor_input.cpp.
    /// Nothing when it has left the view.
    void move(const std::optional<PlanPointer>& pointer);
    void press(Qt::MouseButton button, const PlanPointer& pointer);
    void release(Qt::MouseButton button, const PlanPointer& pointer);
    void draw(PlanOverlay& overlay) const;
    [[nodiscard]] QStringList hints() const;
    /// Made when first asked for after an edit.
    [[nodiscard]] const TriggerArrows& arrows() const;

    /// Null between gestures.
    [[nodiscard]] const Gesture* gesture() const { return m_gesture.get(); }
    [[nodiscard]] PlanTool tool() const { return m_gesture ? m_gesture->tool() : PlanTool::None; }
    [[nodiscard]] bool isHeld() const { return m_gesture && m_gesture->isHeld(); }
    void begin(std::unique_ptr<Gesture> gesture);
    void finish() { conclude(Gesture::State::Finished); }
    void cancel() { conclude(Gesture::State::Cancelled); }
    /// These three go to the gesture, and return whether there was one to take them.
    bool stepBack();
    bool adjust(int steps);
    bool turn(Turn turn);

    // For gestures and commands.
    [[nodiscard]] LiveScene& live() const { return m_live; }
    [[nodiscard]] Document& document() const { return *m_live.document(); }
    [[nodiscard]] const MapIndex& index() const { return document().index(); }
    [[nodiscard]] const std::optional<PlanPointer>& pointer() const { return m_pointer; }
    [[nodiscard]] const Selection& selection() const { return m_live.selection().elements; }
    void select(const Selection& elements);
    /// What a command works on: the selection, or else what is under the pointer.
    [[nodiscard]] Selection target() const { return selection().empty() ? hovered() : selection(); }
    [[nodiscard]] EditDefaults defaults() const;
    [[nodiscard]] bool snapsToGrid(const PlanPointer& pointer) const;
    [[nodiscard]] glm::dvec2 snapToGrid(glm::dvec2 point, const PlanPointer& pointer) const;
    /// Also to vertices and lines, but for the `moving` vertices, which are in order, and their lines.
    [[nodiscard]] glm::dvec2 snap(glm::dvec2 point, const PlanPointer& pointer,
                                  std::span<const VertexId> moving = {}) const;
    /// If the map cannot be edited now, says why.
    bool refusesEdits();
    void report(const QString& message) const { Q_EMIT m_live.reported(message); }
    /// If it failed, says why after `refusal`.
    template <class T>
    bool succeeded(const Result<T>& result, const QString& refusal) const {
        if (!result)
            report(refusal + ": " + QString::fromStdString(result.error().message));
        return result.has_value();
    }

Q_SIGNALS:
    /// The mode, the settings or the tool.
    void stateChanged();
    /// Whatever is drawn or hinted.
    void changed();
    /// What a paste from another format dropped or changed. Empty if it lost nothing.
    void pasted(const std::vector<std::string>& losses);

private:
    struct Press {
        Qt::MouseButton button = Qt::NoButton;
        PlanPointer pointer;
        Selection hit;
    };

    [[nodiscard]] bool showsLevel() const { return m_live.scene() && m_live.inspection().showsLevel(); }
    /// One element of the mode's kind, or none.
    [[nodiscard]] Selection hovered() const;
    [[nodiscard]] QString describe(const Selection& element) const;
    void rememberThing();
    void conclude(Gesture::State state);
    void click(const Press& press);
    void startDrag(const Press& press);
    void startOnNothing(const PlanPointer& pointer);

    LiveScene& m_live;
    EditMode m_mode = EditMode::Lines;
    PlanSettings m_settings;
    bool m_loading = false;
    std::optional<Thing> m_lastThing;
    std::vector<ThingId> m_chosenOver; ///< Selected when a type was chosen, which their edits must not undo.
    std::optional<PlanPointer> m_pointer;
    std::optional<Press> m_press; ///< Until it turns out to be a click or a drag.
    std::unique_ptr<Gesture> m_gesture;
    mutable std::optional<TriggerArrows> m_arrows;
};

} // namespace wadwright
