#pragma once

#include "views/inspector/buffer_strip.h"
#include "views/inspector/frame_panel.h"

class QGridLayout;
class QLabel;

namespace wadwright {

/// The occupancy of the vertex, index, matrix and joint buffers.
class BuffersPanel final : public FramePanel {
    Q_OBJECT

public:
    explicit BuffersPanel(QWidget* parent = nullptr);

    /// Outlines a batch's vertices and indices.
    void markBatch(std::optional<std::uint32_t> batch);

Q_SIGNALS:
    void compactRequested();

protected:
    void showChanges(const Frame& before) override;

private:
    struct Row {
        BufferFrame Frame::* buffer = nullptr;
        BufferStrip* strip = nullptr;
        QLabel* use = nullptr;
        QLabel* written = nullptr;
        Occupancy occupancy;
    };

    void addRow(QGridLayout& grid, const QString& id, const QString& title, BufferFrame Frame::* buffer,
                BufferStrip::SpanText nameOf);
    [[nodiscard]] const BatchRow* batchRow(std::uint32_t id) const;
    [[nodiscard]] QString levelSpanName(const Span& span) const;

    std::vector<Row> m_rows;
    std::optional<std::uint32_t> m_markedBatch;
};

} // namespace wadwright
