#include "app/window/edit_bar.h"

#include "app/commands/action_registry.h"
#include "app/settings/theme.h"
#include "views/map2d/tools/tool_list.h"
#include "views/map2d/view_2d.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace wadwright {
namespace {

/// Adds a button that opens a submenu of the Edit menu beside the toolbar.
QAction* addMenuButton(QToolBar& bar, const QAction* title, const QString& tooltip) {
    QAction* action = bar.addAction(QString());
    action->setObjectName(title->objectName() + ".button");
    action->setToolTip(tooltip);
    QWidget* button = bar.widgetForAction(action);
    QObject::connect(action, &QAction::triggered, button, [button, menu = QMenu::menuInAction(title)] {
        menu->popup(button->mapToGlobal(button->rect().topRight()));
    });
    return action;
}

} // namespace

QWidget* withEditBar(View2d& view, const ActionRegistry& actions) {
    auto* bar = new QToolBar;
    bar->setObjectName("editBar");
    bar->setAccessibleName(QObject::tr("Editing tools"));
    bar->setOrientation(Qt::Vertical);
    bar->setIconSize({18, 18});
    actions.fill(*bar, {"mode.vertices", "mode.lines", "mode.sectors", "mode.things", ""});
    actions.fill(*bar, toolIdsIn(Map2dTool::Group::Draw));
    addMenuButton(*bar, actions["edit.thing"], QObject::tr("Thing to Insert"))->setIcon(themedIcon("add_thing"));
    actions.fill(*bar, toolIdsIn(Map2dTool::Group::Transform));
    actions.fill(*bar, {"", "grid.snap"});

    QAction* grid = addMenuButton(*bar, actions["grid"], QObject::tr("Grid Size"));
    const auto showGrid = [grid, &view] { grid->setText(QString::number(view.editor().settings().grid)); };
    QObject::connect(&view.editor(), &Map2dEditor::stateChanged, grid, showGrid);
    showGrid();
    // A four-digit grid size must not widen the toolbar.
    QWidget* gridButton = bar->widgetForAction(grid);
    QFont font = gridButton->font();
    font.setPixelSize(10);
    gridButton->setFont(font);
    gridButton->setFixedSize(bar->widgetForAction(actions["grid.snap"])->sizeHint() + QSize(6, -2));

    if (auto* more = bar->findChild<QToolButton*>("qt_toolbar_ext_button"))
        more->setIcon(themedIcon("more"));
    // A trace that hides the level leaves nothing to edit.
    const ViewState& viewState = view.editor().session().view();
    QObject::connect(&viewState, &ViewState::displayedFrameChanged, bar,
                     [bar, &viewState] { bar->setVisible(viewState.inspectorState().showsLevel()); });
    auto* pane = new QWidget;
    auto* row = new QHBoxLayout(pane);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(bar);
    row->addWidget(&view, 1);
    return pane;
}

} // namespace wadwright
