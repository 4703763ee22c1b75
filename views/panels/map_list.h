#pragma once

#include <QWidget>

class QListWidget;

namespace wadwright {

/// Lists the maps of the open files, and lets the user switch between them.
class MapList final : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString name;
        QString file;
        QString title; ///< This is empty if the map has no title.
    };

    explicit MapList(QWidget* parent = nullptr);

    /// Replaces the list without emitting a signal. If two maps are named `current`, the first is selected.
    void setMaps(const QList<Entry>& maps, const QString& current);
    [[nodiscard]] QSize sizeHint() const override { return {132, 200}; }

Q_SIGNALS:
    void mapChosen(const QString& name);

private:
    QListWidget* m_list;
};

} // namespace wadwright
