#pragma once

#include "core/edit/operations/transform/transform.h"
#include "views/map2d/map2d_overlay.h"

#include <QCoreApplication>

namespace wadwright {

class Map2dEditor;

/// The state of the mouse pointer in the 2D view.
struct Map2dPointer {
    glm::dvec2 position{}; ///< The position in map units.
    double scale = 1;      ///< Pixels per map unit.
    Qt::KeyboardModifiers modifiers;

    [[nodiscard]] double pixelsTo(glm::dvec2 point) const { return glm::distance(position, point) * scale; }
};

/// How close the pointer must be to grab a handle, or to snap to a vertex or a linedef.
inline constexpr double grabPixels = 9;

/// The ways to mirror elements, or to rotate them by 90 degrees.
enum class Reorientation { MirrorEastWest, MirrorNorthSouth, Left, Right };

/// An interaction that is in progress in the 2D view, such as drawing or dragging. It receives all input until it ends.
/// Destroying it cancels it and leaves the map unchanged.
class Gesture {
    Q_DECLARE_TR_FUNCTIONS(Gesture)

public:
    explicit Gesture(Map2dEditor& editor) : m_editor(editor) {}
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;
    virtual ~Gesture() = default;

    enum class State { InProgress, Finished, Cancelled };

    /// This is also called before each press and release.
    virtual void move(const Map2dPointer& pointer) = 0;
    virtual State press(Qt::MouseButton /*button*/, const Map2dPointer& /*pointer*/) { return State::InProgress; }
    virtual State release(Qt::MouseButton /*button*/, const Map2dPointer& /*pointer*/) { return State::InProgress; }
    /// Handles Backspace and Undo.
    virtual State stepBack() { return State::Cancelled; }
    /// Handles Page Up, Page Down and Ctrl+wheel. Returns false if the gesture does not use them.
    virtual bool adjust(int /*steps*/) { return false; }
    /// Rotates or mirrors the preview. Returns false if the gesture does not support that.
    virtual bool reorient(Reorientation /*change*/) { return false; }
    /// Applies the gesture. No other function is called afterwards.
    virtual void finish() = 0;

    virtual void draw(Map2dOverlay& overlay) const = 0;
    /// Returns status bar hints that say what the buttons and keys currently do.
    [[nodiscard]] virtual QStringList hints() const = 0;
    [[nodiscard]] virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    /// Returns the id of the tool whose button is checked during the gesture, or an empty string if there is none.
    [[nodiscard]] virtual QString toolId() const { return {}; }
    /// Returns true if the preview looks like a finished edit. Such a gesture is applied, instead of cancelled, when
    /// its tool is turned off or the map is saved.
    [[nodiscard]] virtual bool appliesOnExit() const { return false; }
    /// Returns true if the gesture lasts only while a mouse button is held. No other command may run during it.
    [[nodiscard]] virtual bool isHeld() const { return false; }
    /// Returns true if the gesture must be cancelled when the selection changes.
    [[nodiscard]] virtual bool needsSelection() const { return false; }

protected:
    [[nodiscard]] Map2dEditor& editor() const { return m_editor; }

private:
    Map2dEditor& m_editor;
};

} // namespace wadwright
