#pragma once

#include "views/map2d/tools/gesture.h"

namespace wadwright {

/// Inserts a vertex or a thing at the next click. It is used when Insert is run while the pointer is outside the view.
class InsertGesture final : public Gesture {
public:
    using Gesture::Gesture;

    void move(const Map2dPointer& pointer) override { m_pointer = pointer; }
    State press(Qt::MouseButton button, const Map2dPointer& pointer) override;
    void finish() override;
    void draw(Map2dOverlay& overlay) const override;
    [[nodiscard]] QStringList hints() const override;

private:
    std::optional<Map2dPointer> m_pointer;
};

} // namespace wadwright
