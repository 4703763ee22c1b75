#pragma once

#include "core/edit/transform.h"
#include "views/viewport/plan_overlay.h"

#include <QCoreApplication>

namespace wadwright {

class PlanEditor;

/// The pointer in the 2D view.
struct PlanPointer {
    glm::dvec2 at{};  ///< In map units.
    double scale = 1; ///< Pixels a map unit.
    Qt::KeyboardModifiers modifiers;

    [[nodiscard]] double pixelsTo(glm::dvec2 point) const { return glm::distance(at, point) * scale; }
};

/// How near the pointer must be to take a handle, or to snap to a vertex or a line.
inline constexpr double reachPixels = 9;

/// The gestures that have a button.
enum class PlanTool { None, Lines, Rectangle, Ellipse, Transform };

enum class Turn { MirrorEastWest, MirrorNorthSouth, Left, Right };

/// Something that the user is in the middle of in the 2D view. It gets all input until it ends. To destroy it is to
/// cancel it, and the map is then as it was.
class Gesture {
    Q_DECLARE_TR_FUNCTIONS(Gesture)

public:
    explicit Gesture(PlanEditor& editor) : m_editor(editor) {}
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;
    virtual ~Gesture() = default;

    enum class State { Going, Finished, Cancelled };

    /// Also called before each press and release.
    virtual void move(const PlanPointer& pointer) = 0;
    virtual State press(Qt::MouseButton /*button*/, const PlanPointer& /*pointer*/) { return State::Going; }
    virtual State release(Qt::MouseButton /*button*/, const PlanPointer& /*pointer*/) { return State::Going; }
    /// Backspace, or Undo.
    virtual State stepBack() { return State::Cancelled; }
    /// These two return false if they mean nothing here.
    virtual bool adjust(int /*steps*/) { return false; }
    virtual bool turn(Turn /*turn*/) { return false; }
    /// Does what was prepared. Nothing is called after it.
    virtual void finish() = 0;

    virtual void draw(PlanOverlay& overlay) const = 0;
    /// What the buttons and keys do now.
    [[nodiscard]] virtual QStringList hints() const = 0;
    [[nodiscard]] virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    [[nodiscard]] virtual PlanTool tool() const { return PlanTool::None; }
    /// It lasts while a button is held, and nothing else may happen meanwhile.
    [[nodiscard]] virtual bool isHeld() const { return false; }
    /// It ends if the selection changes.
    [[nodiscard]] virtual bool needsSelection() const { return false; }

protected:
    [[nodiscard]] PlanEditor& editor() const { return m_editor; }

private:
    PlanEditor& m_editor;
};

} // namespace wadwright
