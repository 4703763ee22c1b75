#pragma once

#include "views/inspector/buffer_strip.h"
#include "views/inspector/frame_panel.h"

class QComboBox;
class QGridLayout;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QSplitter;

namespace wadwright {

class ElementRows;

/// The occupancy of every buffer, and the contents of what is selected.
class BuffersPanel final : public FramePanel {
    Q_OBJECT

public:
    explicit BuffersPanel(QWidget* parent = nullptr);

    void addTool(QWidget* tool);
    /// Hatches where the GPU's copy of a buffer was found to differ.
    void setDifferences(BufferKind buffer, std::vector<Range> elements);
    /// A line above the strips; an empty one for none.
    void setFinding(const QString& text);

protected:
    void showChanges(const Frame& before) override;
    void showSelection(bool isNew) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Colouring { Owner, Material, Sector, Kind, Heat };

    struct Row {
        BufferKind buffer = BufferKind::Vertices;
        BufferStrip* strip = nullptr;
        QLabel* use = nullptr;
        QLabel* written = nullptr;
        Occupancy occupancy;
        std::vector<Range> differences;
    };

    void addRow(QGridLayout& grid, BufferKind buffer, const QString& id);
    void addTools();
    void showFigures(Row& row, const Frame& before);
    void showFaults();
    void showRows(bool isNew);
    void goToOffset();
    [[nodiscard]] QString nameOf(BufferKind buffer, const Span& span) const;
    [[nodiscard]] QColor colourOf(BufferKind buffer, const Span& span) const;

    std::vector<Row> m_rows; ///< By BufferKind.
    QHBoxLayout* m_tools;
    QComboBox* m_colouring;
    QComboBox* m_buffer;
    QLineEdit* m_offset;
    QLabel* m_finding;
    QSplitter* m_splitter;
    ElementRows* m_elements;
};

} // namespace wadwright
