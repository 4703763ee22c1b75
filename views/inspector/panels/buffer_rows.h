#pragma once

#include "core/inspect/selection_marks.h"
#include "core/trace/history/buffer_spans.h"
#include "views/inspector/widgets/buffer_strip.h"

#include <QScrollArea>

class QLabel;

namespace wadwright {

/// Returns the buffers of a frame in the order in which they are displayed: vertices, indices, instances and joints.
[[nodiscard]] std::vector<BufferId> displayedBuffersOf(const Frame& frame);

/// One row for each buffer, with its name, its statistics and its strip.
class BufferRows final : public QScrollArea {
    Q_OBJECT

public:
    enum class Colouring { Owner, Material, Sector, Kind, Heat };

    /// `frame` must outlive this object.
    explicit BufferRows(const Frame& frame);

    /// Chooses the buffers. The rows are kept if their buffers are the same as before.
    void setBuffers(const std::vector<BufferId>& buffers);
    void showChanges(const Frame& before);
    void showMarks(const SelectionMarks& marks, bool reveals);
    void setColouring(Colouring colouring);
    /// Marks the elements where the GPU copy of a buffer differs from the CPU copy.
    void setDifferences(BufferId buffer, std::vector<Range> elements);
    /// Scrolls to the buffer's row, and its strip to the range.
    void reveal(BufferId buffer, Range range, double minPixels = 0);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

Q_SIGNALS:
    void clicked(BufferId buffer, std::uint32_t element);
    void doubleClicked();

private:
    struct Row {
        BufferId buffer = 0;
        QString title;
        BufferStrip* strip = nullptr;
        QLabel* usage = nullptr;
        QLabel* details = nullptr;
        std::shared_ptr<const BufferDescription> description; ///< The description that the next two were computed from.
        Occupancy occupancy;
        Holes holes;
        std::vector<Range> differences;
    };

    void addRow(QWidget& page, BufferId buffer);
    void showStatistics(Row& row);
    void showFaults();
    [[nodiscard]] QString nameOf(BufferId buffer, const Span& span) const;
    [[nodiscard]] QString explain(BufferId buffer, std::uint32_t element) const;
    [[nodiscard]] QColor colourOf(BufferId buffer, const Span& span) const;

    const Frame& m_frame;
    std::vector<Row> m_rows;
    Colouring m_colouring = Colouring::Owner;
};

} // namespace wadwright
