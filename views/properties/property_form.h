#pragma once

#include "views/properties/choices.h"
#include "views/properties/element_set.h"
#include "views/properties/generalised_lines.h"

#include <QWidget>

#include <set>

class QGridLayout;
class QLabel;

namespace wadwright {

class ValueEdit;

/// A form with a row for each property of an ElementSet. Rows for properties that the map format lacks are omitted.
class PropertyForm final : public QWidget {
    Q_OBJECT

public:
    struct Row {
        std::string key;
        QString title;
        /// This names the property in the undo step, such as "floor height". If it is empty, the title is used.
        QString noun;
        QString help;
        ElementSet::FollowUp followUp;
    };

    struct NamedValues {
        Choices choices;
        std::function<QString(int)> describe;
        int keptBits = 0; ///< These bits of the old number are kept when the new one is chosen by name.
    };

    /// The object name of each field is `prefix` followed by its key. `storedMap` is the map as it was last saved.
    PropertyForm(ElementSet elementSet, QString prefix, std::shared_ptr<const Project> project,
                 std::optional<MapEntry> storedMap);

    [[nodiscard]] ElementSet& elementSet() { return m_elementSet; }
    [[nodiscard]] const GameTables& tables() const { return m_project->tables; }
    /// Reads the values from the map again.
    void refresh();
    void setHeading(const QString& heading);

    /// Adds a line of text above the rows that follow.
    void addCaption(const QString& text);
    void addNumber(const Row& row);
    /// Adds two number fields in one row, with the title of the first.
    void addPair(const Row& first, const Row& second);
    void addTag(const Row& row);
    void addNamed(const Row& row, const NamedValues& names);
    /// Adds the row for the first argument of an ACS special. With `hasMapArgument`, the second names the script's map.
    void addScript(const Row& row, bool hasMapArgument);
    void addTexture(const Row& row, TextureKind kind);
    void addFlag(const Row& row);
    /// Adds a check box if the bit field has one option, and otherwise a combo box.
    void addBits(const std::string& key, const BitField& field);
    /// Adds a combo box for the kind of a linedef's generalised special, or none.
    void addGeneralisedKind();
    /// Stops `addRemainingFields` from adding rows for these properties.
    void exclude(std::initializer_list<const char*> keys) { m_handledKeys.insert(keys.begin(), keys.end()); }
    /// Adds a row for each property that has none yet, under its UDMF name. In a UDMF map, the user can remove these
    /// fields and add others.
    void addRemainingFields();

Q_SIGNALS:
    void changing();
    /// `errorText` is empty if the change was made.
    void changed(const QString& errorText);

private:
    using Value = ElementSet::Value;
    using ValueFunction = ElementSet::ValueFunction;

    /// Marks the property as handled, and returns whether the elements have it.
    bool claimKey(const std::string& key);
    void addRow(const QString& title, std::initializer_list<QWidget*> widgets);
    /// Adds a line of text that explains the value in the row above it.
    QLabel* addDescription(const Row& row);
    bool change(const Row& row, const Result<ValueFunction>& valueFunction);
    /// Runs an edit and emits `changing` and `changed`. `failure` begins the error message, as in "Cannot set light".
    bool runEdit(const QString& failure, const std::function<Result<>()>& edit);
    void addCustomField(const std::string& key);
    void addFieldAdder();
    /// `read` returns whether the option is on in a value, and `write` returns the value with the option set or
    /// cleared.
    [[nodiscard]] QWidget* makeCheckBox(const Row& row, const QString& id, ValueFunction read,
                                        std::function<Value(const Value&, bool)> write);
    /// If `isInteger` is set, a change such as //2 is rounded even if the old value is stored as a real number.
    [[nodiscard]] Result<ValueFunction> parseNumberChange(const QString& text, bool isInteger = false) const;
    ValueEdit* makeEdit(const Row& row, std::function<Result<ValueFunction>(const QString&)> parse);
    ValueEdit* makeNumberEdit(const Row& row);
    void addList(const Row& row, const QString& id, const QStringList& options, std::function<int(int)> read,
                 std::function<int(int, int)> write);
    [[nodiscard]] QString nameOf(const std::string& key) const { return m_prefix + QString::fromStdString(key); }

    ElementSet m_elementSet;
    QString m_prefix;
    std::shared_ptr<const Project> m_project;
    std::optional<MapEntry> m_storedMap;
    std::vector<std::string> m_keys;
    std::set<std::string> m_handledKeys;
    QGridLayout* m_grid;
    QLabel* m_heading;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace wadwright
