#pragma once

#include "views/inspector/panels/frame_panel.h"
#include "views/inspector/timeline/timeline_lanes.h"
#include "views/inspector/timeline/timeline_page.h"

class QComboBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QTabWidget;

namespace wadwright {

class ComparisonPage;
class FilterBar;
class LayoutBenchmarkPage;
class TimelinePlot;

/// The Timeline panel. It plots a history and explains the current frame's faults, and has pages for the events, the
/// episodes, the uploads, comparing two frames, and comparing the four layouts.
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
    [[nodiscard]] QWidget* makePlotPane();
    void addPage(TimelinePage* page, const QString& title);
    [[nodiscard]] TimelinePage& currentPage() const;
    void listLaneSets();
    void goToNumber();
    [[nodiscard]] QString causeText() const;

    Playhead& m_playhead;
    std::weak_ptr<const History> m_history;
    std::vector<LaneSet> m_laneSets;
    QHBoxLayout* m_tools;
    QLineEdit* m_frameNumberField;
    QLabel* m_sourceLabel;
    QLabel* m_causeLabel;
    FilterBar* m_filterBar;
    TimelinePlot* m_plot;
    QComboBox* m_laneSetBox;
    QTabWidget* m_tabs;
    ComparisonPage* m_comparison;
    LayoutBenchmarkPage* m_benchmarks;
};

} // namespace wadwright
