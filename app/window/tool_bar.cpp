#include "app/window/tool_bar.h"

#include "app/window/action_registry.h"
#include "views/viewport/live_scene.h"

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

QComboBox* addChooser(QToolBar& bar, const QString& id, const QString& title, const QString& tooltip) {
    auto* box = new QComboBox;
    box->setObjectName(id);
    box->setAccessibleName(title);
    box->setToolTip(tooltip);
    box->setMinimumContentsLength(7);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    // A click leaves the keys with the view, where W and S fly and do not search the list.
    box->setFocusPolicy(Qt::TabFocus);
    bar.addWidget(box);
    return box;
}

/// Keeps a box in step with the actions named after it and each choice.
void linkChoices(QComboBox* box, const ActionRegistry& actions, const auto& choices) {
    QList<QAction*> linked;
    for (const auto choice : choices) {
        const QString name = QString::fromUtf8(nameOf(choice));
        QAction* action = linked.emplace_back(actions[box->objectName() + '.' + name]);
        box->addItem(name);
        const auto follow = [box, name](bool on) {
            if (on)
                box->setCurrentText(name);
        };
        follow(action->isChecked());
        QObject::connect(action, &QAction::toggled, box, follow);
    }
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [linked](int index) { linked[index]->setChecked(true); });
}

void addModelChooser(QToolBar& bar, LiveScene& live, QAction* clickSpawns) {
    QComboBox* box = addChooser(bar, "spawn", QObject::tr("Spawn"),
                                QObject::tr("The enemy or prop that a click in the 3D view spawns"));
    QObject::connect(&live, &LiveScene::sceneReplaced, box, [box, &live] {
        const QSignalBlocker quiet(box);
        box->clear();
        const ModelCatalog& models = live.scene()->models();
        for (const InstanceKind kind : {InstanceKind::Skinned, InstanceKind::Static}) {
            if (kind == InstanceKind::Static)
                box->insertSeparator(box->count());
            for (ModelId model = 0; model < models.size(); ++model)
                if (models.kindOf(model) == kind)
                    box->addItem(QString::fromStdString(models[model].name), model);
        }
        box->setCurrentIndex(box->findData(live.chosenModel()));
    });
    QObject::connect(box, &QComboBox::currentIndexChanged, &live,
                     [box, &live] { live.chooseModel(box->currentData().toUInt()); });
    QObject::connect(box, &QComboBox::activated, clickSpawns, [clickSpawns] { clickSpawns->setChecked(true); });
}

} // namespace

QToolBar* makeToolBar(const ActionRegistry& actions, LiveScene& live) {
    auto* bar = new QToolBar(QObject::tr("Toolbar"));
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->toggleViewAction()->setVisible(false);
    actions.fill(*bar, {"file.open", "file.save", "view.fit", ""});
    addLabel(*bar, QObject::tr("Strategy"));
    linkChoices(addChooser(*bar, "strategy", QObject::tr("Strategy"),
                           QObject::tr("How surfaces are batched (Ctrl+1 to Ctrl+4)")),
                actions, allStrategies);
    addLabel(*bar, QObject::tr("Layout"));
    linkChoices(addChooser(*bar, "layout", QObject::tr("Layout"),
                           QObject::tr("How instances' matrices are kept (Alt+1 to Alt+4)")),
                actions, allLayouts);
    actions.fill(*bar, {"", "spawn.click"});
    addModelChooser(*bar, live, actions["spawn.click"]);
    actions.fill(*bar, {"", "level.simulate", "level.pause", "level.restart", "level.trigger", "", "test.map"});
    if (auto* more = bar->findChild<QToolButton*>("qt_toolbar_ext_button"))
        more->setIcon(QIcon(":/icons/more.svg"));
    return bar;
}

} // namespace wadwright
