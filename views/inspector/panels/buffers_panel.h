#pragma once

#include "views/inspector/panels/frame_panel.h"

class QComboBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QSplitter;

namespace wadwright {

class BufferRows;
class ElementHistoryView;
class ElementTable;
class Playhead;

/// The Buffers panel. It shows the occupancy of every buffer, and the contents or the history of the selected elements.
class BuffersPanel final : public FramePanel {
    Q_OBJECT

public:
    explicit BuffersPanel(Playhead& playhead, QWidget* parent = nullptr);

    /// Adds a widget to the toolbar. It is hidden while a trace is displayed.
    void addSceneTool(QWidget* tool);
    /// Marks the elements where the GPU copy of a buffer differs from the CPU copy.
    void setDifferences(BufferId buffer, std::vector<Range> elements);
    /// Shows a message above the strips. An empty text hides it.
    void setMessage(const QString& text);

protected:
    void showChanges(const Frame& before) override;
    void showSelection(bool isNew) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addTools(const std::function<void(bool)>& showHistory);
    void listBuffers();
    [[nodiscard]] BufferId chosenBuffer() const;
    void chooseBuffer(BufferId buffer);
    void showElements(bool isNew);
    void showHistoryOf(std::optional<std::uint32_t> element);
    void goToOffset();

    QHBoxLayout* m_tools;
    QComboBox* m_colouringBox;
    QComboBox* m_bufferBox;
    QLineEdit* m_offsetField;
    QLabel* m_message;
    QSplitter* m_splitter;
    BufferRows* m_rows;
    ElementTable* m_elements;
    ElementHistoryView* m_history;
    std::vector<std::pair<BufferId, QString>> m_listed; ///< The entries of `m_bufferBox`.
};

} // namespace wadwright
