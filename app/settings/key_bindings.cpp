#include "app/settings/key_bindings.h"

#include <set>

namespace wadwright {

const std::vector<KeyBindings::Preset>& KeyBindings::presets() {
    static const std::vector<Preset> all{{"wasd", QObject::tr("WASD to move, Ctrl+A to align"), {}},
                                         {"esdf",
                                          QObject::tr("ESDF to move, A and Shift+A to align"),
                                          {{"camera.forward", {"E"}},
                                           {"camera.left", {"S"}},
                                           {"camera.back", {"D"}},
                                           {"camera.right", {"F"}},
                                           {"level.use", {"R"}},
                                           {"surface.alignAcross", {"A"}},
                                           {"surface.alignDown", {"Shift+A"}}}}};
    return all;
}

KeyBindings::KeyBindings(const ActionRegistry& actions, KeySettings& choices, std::function<void()> changed)
    : m_actions(actions), m_choices(choices), m_onChanged(std::move(changed)) {}

void KeyBindings::apply() const {
    const auto chosen = std::ranges::find(presets(), m_choices.preset, &Preset::id);
    const Preset& preset = chosen == presets().end() ? presets().front() : *chosen;
    std::vector<ActionRegistry::Command> commands = m_actions.commands();
    std::ranges::stable_partition(commands, [&](const auto& command) { return m_choices.custom.contains(command.id); });
    std::set<std::pair<const QWidget*, QKeySequence>> taken;
    for (const auto& [id, action, defaultKeys] : commands) {
        QList<QKeySequence> keys = defaultKeys;
        if (m_choices.custom.contains(id) || preset.keys.contains(id)) {
            keys.clear();
            for (const QString& text : m_choices.custom.value(id, preset.keys.value(id)))
                keys << QKeySequence(text, QKeySequence::PortableText);
        }
        const QWidget* view = ActionRegistry::viewOf(*action);
        keys.removeIf(
            [&](const QKeySequence& key) { return key.toString().isEmpty() || !taken.emplace(view, key).second; });
        ActionRegistry::setKeys(*action, keys);
    }
}

void KeyBindings::commit() const {
    apply();
    m_onChanged();
}

void KeyBindings::setPreset(const QString& id) {
    m_choices.preset = id;
    commit();
}

QList<const QAction*> KeyBindings::bind(const QString& id, const QKeySequence& key) {
    const QString text = key.toString(QKeySequence::PortableText);
    const QWidget* view = ActionRegistry::viewOf(*m_actions[id]);
    QList<const QAction*> conflicts;
    for (const ActionRegistry::Command& other : m_actions.commands()) {
        const QWidget* otherView = ActionRegistry::viewOf(*other.action);
        if (other.id == id || !other.action->shortcuts().contains(key) || (view && otherView && view != otherView))
            continue;
        conflicts << other.action;
        if (view == otherView && m_choices.custom.contains(other.id))
            m_choices.custom[other.id].removeAll(text);
    }
    m_choices.custom[id] = key.isEmpty() ? QStringList() : QStringList{text};
    commit();
    return conflicts;
}

void KeyBindings::reset(const QString& id) {
    m_choices.custom.remove(id);
    commit();
}

void KeyBindings::resetAll() {
    m_choices.custom.clear();
    commit();
}

} // namespace wadwright
