#pragma once

#include "views/inspector/panels/frame_panel.h"
#include "views/inspector/timeline/playhead.h"
#include "views/inspector/widgets/data_table_view.h"

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QTabWidget;
class QToolButton;

namespace wadwright {

class LayoutBenchmarkPage;
class TimelinePlot;

/// The Timeline panel. It plots a history, lists the events of the current frame, compares two frames, and compares the
/// four layouts on the same events.
class TimelinePanel final : public FramePanel {
    Q_OBJECT

public:
    explicit TimelinePanel(Playhead& playhead, QWidget* parent = nullptr);

    /// Adds a widget to the toolbar: before the frame number if `first` is set, and otherwise at the end.
    void addTool(QWidget* tool, bool first);
    /// Sets the text that says where the frames come from and how far loading has got.
    void setSource(const QString& text);
    void compareLayouts();

protected:
    void showChanges(const Frame& before) override;
    void showSelection(bool isNew) override;

private:
    [[nodiscard]] std::vector<DataTableModel::Column> eventColumns() const;
    [[nodiscard]] std::vector<DataTableModel::Column> changeColumns() const;
    [[nodiscard]] QWidget* makeComparePage();
    void goToNumber();
    void showCause();
    void showComparison();

    Playhead& m_playhead;
    std::weak_ptr<const History> m_history;
    std::shared_ptr<const FrameSnapshot> m_snapshot;
    std::shared_ptr<const FrameSnapshot> m_pinned;
    std::vector<EntityChange> m_changes;

    QHBoxLayout* m_tools;
    QLineEdit* m_frameNumberField;
    QLabel* m_sourceLabel;
    QLabel* m_causeLabel;
    TimelinePlot* m_plot;
    QTabWidget* m_tabs;
    DataTableView* m_eventView;
    DataTableView* m_changeView;
    QToolButton* m_pinButton;
    QLabel* m_comparedLabel;
    LayoutBenchmarkPage* m_benchmarks;
};

} // namespace wadwright
