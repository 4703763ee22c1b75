#pragma once

#include "views/properties/choices.h"
#include "views/properties/generalised_lines.h"
#include "views/properties/subject.h"

#include <QWidget>

#include <set>

class QGridLayout;
class QLabel;

namespace wadwright {

class ValueEdit;

/// Rows of editors for the properties of one subject. A row whose property the map's format lacks is left out.
class PropertyForm final : public QWidget {
    Q_OBJECT

public:
    struct Row {
        std::string key;
        QString title;
        QString noun; ///< For the step's name, as "floor height", if the title is too short to serve.
        QString help;
        Subject::Sequel sequel;
    };

    struct Names {
        Choices choices;
        std::function<QString(int)> describe;
        int keptBits = 0; ///< Of the old number, when the new one is chosen by name.
    };

    /// Editors are named `prefix` and their key.
    PropertyForm(Subject subject, QString prefix, std::shared_ptr<const Project> project);

    [[nodiscard]] Subject& subject() { return m_subject; }
    [[nodiscard]] const GameTables& tables() const { return m_project->tables; }
    /// Shows the values anew.
    void refresh();
    void setHeading(const QString& heading);

    /// A line of text above the rows that follow.
    void addCaption(const QString& text);
    void addNumber(const Row& row);
    /// Two on one row, with the first one's title.
    void addPair(const Row& first, const Row& second);
    void addTag(const Row& row);
    void addNamed(const Row& row, const Names& names);
    void addTexture(const Row& row, TextureKind kind);
    void addFlag(const Row& row);
    /// A check box if the field has one option, and otherwise a list.
    void addBits(const std::string& key, const BitField& field);
    /// Chooses the kind of a line's generalised special, or none.
    void addGeneralisedKind();
    /// Keeps properties from `addTheRest`.
    void leaveOut(std::initializer_list<const char*> keys) { m_taken.insert(keys.begin(), keys.end()); }
    /// Whatever has no row yet, under its UDMF name. In UDMF these can be removed, and others added.
    void addTheRest();

Q_SIGNALS:
    void changing();
    /// `refusal` is empty if the change was made.
    void changed(const QString& refusal);

private:
    using Value = Subject::Value;
    using Mapping = Subject::Mapping;

    /// Whether the subject has the property.
    bool take(const std::string& key);
    void place(const QString& title, std::initializer_list<QWidget*> widgets);
    bool change(const Row& row, const Result<Mapping>& mapping);
    /// Runs an edit and tells of it. `failure` is as "Cannot set light".
    bool run(const QString& failure, const std::function<Result<>()>& edit);
    void addOwnField(const std::string& key);
    void addFieldAdder();
    /// `read` gives the option that a value has, and `write` a value with the option.
    [[nodiscard]] QWidget* makeCheckBox(const Row& row, const QString& id, Mapping read,
                                        std::function<Value(const Value&, bool)> write);
    /// With `isWhole`, a change such as //2 is rounded even if the old value is kept as a real number.
    [[nodiscard]] Result<Mapping> numberMapping(const QString& text, bool isWhole = false) const;
    ValueEdit* makeEdit(const Row& row, std::function<Result<Mapping>(const QString&)> parse);
    ValueEdit* makeNumberEdit(const Row& row);
    void addList(const Row& row, const QString& id, const QStringList& options, std::function<int(int)> read,
                 std::function<int(int, int)> write);
    [[nodiscard]] QString nameOf(const std::string& key) const { return m_prefix + QString::fromStdString(key); }

    Subject m_subject;
    QString m_prefix;
    std::shared_ptr<const Project> m_project;
    std::vector<std::string> m_keys;
    std::set<std::string> m_taken;
    QGridLayout* m_grid;
    QLabel* m_heading;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace wadwright
