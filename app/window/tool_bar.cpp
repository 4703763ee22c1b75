#include "app/window/tool_bar.h"

#include "app/commands/action_registry.h"
#include "app/docks/inspector_history.h"
#include "app/settings/theme.h"
#include "core/session/map_session.h"

#include <QComboBox>
#include <QLabel>
#include <QToolBar>
#include <QToolButton>

namespace wadwright {
namespace {

void addLabel(QToolBar& bar, const QString& text) {
    auto* label = new QLabel(text);
    label->setContentsMargins(8, 0, 5, 0);
    bar.addWidget(label);
}

QComboBox* addComboBox(QToolBar& bar, const QString& id, const QString& title, const QString& tooltip) {
    auto* box = new QComboBox;
    box->setObjectName(id);
    box->setAccessibleName(title);
    box->setToolTip(tooltip);
    box->setMinimumContentsLength(7);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    // A click leaves the keyboard focus in the view, so that W and S still move the camera and do not search the list.
    box->setFocusPolicy(Qt::TabFocus);
    bar.addWidget(box);
    return box;
}

/// Fills the combo box with mutually exclusive actions, and keeps the two in sync.
void linkActions(QComboBox* box, const QList<QAction*>& linked) {
    for (const QAction* action : linked) {
        const auto selectRowIfChecked = [box, row = box->count()](bool on) {
            if (on)
                box->setCurrentIndex(row);
        };
        box->addItem(action->iconText());
        selectRowIfChecked(action->isChecked());
        QObject::connect(action, &QAction::toggled, box, selectRowIfChecked);
    }
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [linked](int index) { linked[index]->setChecked(true); });
}

/// Links the combo box to the actions with the ids "PREFIX.CHOICE".
void linkChoices(QComboBox* box, const QString& prefix, const ActionRegistry& actions, const auto& choices) {
    QList<QAction*> linked;
    for (const auto choice : choices) {
        const QString name = QString::fromUtf8(nameOf(choice));
        linked.emplace_back(actions[prefix + '.' + name])->setIconText(name);
    }
    linkActions(box, linked);
}

void addModelChooser(QToolBar& bar, MapSession& session, QAction* clickSpawns) {
    QComboBox* box = addComboBox(bar, "spawn", QObject::tr("Spawn"),
                                 QObject::tr("The enemy or prop that a click in the 3D view spawns"));
    QObject::connect(&session, &MapSession::sceneReplaced, box, [box, &session] {
        const QSignalBlocker signalBlocker(box);
        box->clear();
        const ModelCatalog& models = session.scene()->models();
        for (const InstanceKind kind : {InstanceKind::Skinned, InstanceKind::Static}) {
            if (kind == InstanceKind::Static)
                box->insertSeparator(box->count());
            for (ModelId model = 0; model < models.size(); ++model)
                if (models.kindOf(model) == kind)
                    box->addItem(QString::fromStdString(models[model].name), model);
        }
        box->setCurrentIndex(box->findData(session.spawner().chosenModel()));
    });
    QObject::connect(box, &QComboBox::currentIndexChanged, &session,
                     [box, &session] { session.spawner().chooseModel(box->currentData().toUInt()); });
    QObject::connect(box, &QComboBox::activated, clickSpawns, [clickSpawns] { clickSpawns->setChecked(true); });
}

void addIcons(QToolBar& bar, const ActionRegistry& actions, const QStringList& ids) {
    actions.fill(bar, ids);
    for (const QString& id : ids)
        if (auto* button = id.isEmpty() ? nullptr : qobject_cast<QToolButton*>(bar.widgetForAction(actions[id])))
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
}

/// Creates the part that both toolbars share. The workspace buttons come first, so that they never move.
QToolBar* makeBar(const ActionRegistry& actions, const QString& id) {
    auto* bar = new QToolBar(QObject::tr("Toolbar"));
    bar->setObjectName(id);
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->toggleViewAction()->setVisible(false);
    if (auto* more = bar->findChild<QToolButton*>("qt_toolbar_ext_button"))
        more->setIcon(themedIcon("more"));
    actions.fill(*bar, {"workspace.design", "workspace.inspect", ""});
    addIcons(*bar, actions, {"file.open", "file.save", "view.fit"});
    return bar;
}

} // namespace

QToolBar* makeDesignBar(const ActionRegistry& actions) {
    QToolBar* bar = makeBar(actions, "toolbar.design");
    addIcons(*bar, actions, {"edit.undo", "edit.redo", "edit.find", ""});
    actions.fill(*bar, {"edit.door", "edit.lift", "edit.stairs"});
    addIcons(*bar, actions, {"edit.keyDoor", "edit.teleporter", "edit.exit", "edit.gradient", ""});
    auto* fills = new QComboBox;
    fills->setObjectName("fill");
    fills->setAccessibleName(QObject::tr("2D fill"));
    fills->setToolTip(QObject::tr("What the 2D view fills sectors with"));
    fills->setFocusPolicy(Qt::TabFocus);
    linkActions(fills,
                {actions["fill.plain"], actions["fill.floors"], actions["fill.ceilings"], actions["fill.light"]});
    bar->addWidget(fills);
    addIcons(*bar, actions, {"view.arrows", ""});
    actions.fill(*bar, {"camera.walk", "level.simulate", "test.map"});
    return bar;
}

QToolBar* makeTraceBar(const ActionRegistry& actions, const InspectorHistory& history) {
    QToolBar* bar = makeBar(actions, "toolbar.trace");
    actions.fill(*bar, {"", "trace.close", "trace.level"});
    // Only a scenario is played through one of Wadwright's layouts.
    const qsizetype firstOfScenario = bar->actions().size();
    bar->addSeparator();
    addLabel(*bar, QObject::tr("Layout"));
    linkChoices(addComboBox(*bar, "trace.layout", QObject::tr("Layout"),
                            QObject::tr("The layout that the scenario's events are played through")),
                "layout", actions, allLayouts);
    QObject::connect(&history, &InspectorHistory::changed, bar,
                     [&history, ofScenario = bar->actions().sliced(firstOfScenario)] {
                         for (QAction* action : ofScenario)
                             action->setVisible(history.isScenario());
                     });
    return bar;
}

QToolBar* makeInspectBar(const ActionRegistry& actions, MapSession& session) {
    QToolBar* bar = makeBar(actions, "toolbar");
    bar->addSeparator();
    addLabel(*bar, QObject::tr("Strategy"));
    linkChoices(addComboBox(*bar, "strategy", QObject::tr("Strategy"), QObject::tr("How surfaces are batched")),
                "strategy", actions, allStrategies);
    addLabel(*bar, QObject::tr("Layout"));
    linkChoices(addComboBox(*bar, "layout", QObject::tr("Layout"),
                            QObject::tr("How instance matrices are laid out in the buffer")),
                "layout", actions, allLayouts);
    actions.fill(*bar, {"", "spawn.click"});
    addModelChooser(*bar, session, actions["spawn.click"]);
    actions.fill(*bar, {"", "level.simulate", "level.pause"});
    addIcons(*bar, actions, {"level.restart", "level.trigger", ""});
    actions.fill(*bar, {"test.map"});
    return bar;
}

} // namespace wadwright
