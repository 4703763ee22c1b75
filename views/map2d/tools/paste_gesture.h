#pragma once

#include "core/session/map_clipboard.h"
#include "views/map2d/tools/transform_preview.h"

namespace wadwright {

/// Moves the clipboard's contents with the pointer, and pastes them on a click. Until then it only draws a preview, so
/// nothing is stitched to the geometry that it passes over.
class PasteGesture final : public Gesture {
public:
    PasteGesture(Map2dEditor& editor, Conversion copied);

    void move(const Map2dPointer& pointer) override;
    State press(Qt::MouseButton button, const Map2dPointer& pointer) override;
    bool reorient(Reorientation change) override;
    void finish() override;
    void draw(Map2dOverlay& overlay) const override { m_preview.draw(overlay, m_transform); }
    [[nodiscard]] QStringList hints() const override;

private:
    Conversion m_copied;
    TransformPreview m_preview;
    Transform m_transform;
    std::optional<Map2dPointer> m_pointer;
};

} // namespace wadwright
