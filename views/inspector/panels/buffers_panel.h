#pragma once

#include "views/inspector/panels/frame_panel.h"
#include "views/inspector/widgets/buffer_strip.h"

class QComboBox;
class QGridLayout;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QSplitter;

namespace wadwright {

class ElementTable;

/// The Buffers panel. It shows the occupancy of every buffer and the contents of the selected elements.
class BuffersPanel final : public FramePanel {
    Q_OBJECT

public:
    explicit BuffersPanel(QWidget* parent = nullptr);

    void addTool(QWidget* tool);
    /// Marks the elements where the GPU copy of a buffer differs from the CPU copy.
    void setDifferences(BufferKind buffer, std::vector<Range> elements);
    /// Shows a message above the strips. An empty text hides it.
    void setMessage(const QString& text);

protected:
    void showChanges(const Frame& before) override;
    void showSelection(bool isNew) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Colouring { Owner, Material, Sector, Kind, Heat };

    struct Row {
        BufferKind buffer = BufferKind::Vertices;
        BufferStrip* strip = nullptr;
        QLabel* usage = nullptr;
        QLabel* details = nullptr;
        Occupancy occupancy;
        std::vector<Range> differences;
    };

    void addRow(QGridLayout& grid, BufferKind buffer, const QString& id);
    void addTools();
    void showStatistics(Row& row, const Frame& before);
    void showFaults();
    void showElements(bool isNew);
    void goToOffset();
    [[nodiscard]] QString nameOf(BufferKind buffer, const Span& span) const;
    [[nodiscard]] QColor colourOf(BufferKind buffer, const Span& span) const;

    std::vector<Row> m_rows; ///< Indexed by BufferKind.
    QHBoxLayout* m_tools;
    QComboBox* m_colouringBox;
    QComboBox* m_bufferBox;
    QLineEdit* m_offsetField;
    QLabel* m_message;
    QSplitter* m_splitter;
    ElementTable* m_elements;
};

} // namespace wadwright
