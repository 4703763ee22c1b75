#pragma once

#include "app/commands/action_registry.h"
#include "app/settings/settings.h"

namespace wadwright {

/// Assigns shortcuts to the commands. The user's own bindings override the preset's, which override the defaults. No
/// two commands of the window, or of the same view, share a shortcut.
class KeyBindings {
public:
    struct Preset {
        QString id;
        QString title;
        QMap<QString, QStringList> keys; ///< This lists only the shortcuts that differ from the defaults.
    };
    [[nodiscard]] static const std::vector<Preset>& presets();

    /// `changed` is called after each change of `choices`.
    KeyBindings(const ActionRegistry& actions, KeySettings& choices, std::function<void()> changed);

    [[nodiscard]] const ActionRegistry& actions() const { return m_actions; }
    [[nodiscard]] const KeySettings& choices() const { return m_choices; }
    void apply() const;
    void setPreset(const QString& id);
    /// Binds a key to a command. An empty key removes its shortcuts. Returns the other commands that had the key: they
    /// either lose it, or share it with this command because only one of the two is restricted to a view.
    QList<const QAction*> bind(const QString& id, const QKeySequence& key);
    void reset(const QString& id);
    void resetAll();

private:
    void commit() const;

    const ActionRegistry& m_actions;
    KeySettings& m_choices;
    std::function<void()> m_onChanged;
};

} // namespace wadwright
