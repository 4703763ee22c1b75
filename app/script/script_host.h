#pragma once

#include "app/script/script.h"
#include "core/edit/selection/selection.h"
#include "core/map/element_kinds.h"

#include <QJSValue>
#include <QObject>
#include <QVariantMap>

namespace wadwright {

/// Provides the editing operations that interface.js calls after it has checked the types of the arguments. An
/// operation that fails throws a JavaScript exception.
///
/// An element is identified by a kind ("vertex", "linedef", ...) and an id, with -1 for none. A selection is a list of
/// ids for each kind.
class ScriptHost : public QObject {
    Q_OBJECT

public:
    ScriptHost(Document& document, const ScriptOptions& options) : m_document(document), m_options(options) {}

    Q_INVOKABLE [[nodiscard]] QVariantMap mapInfo() const;
    Q_INVOKABLE void log(const QString& text) const;

    // The functions from here to `addThing` are defined in script_properties.cpp.
    /// Returns the ids of all elements of that kind, as an array of 32-bit integers.
    Q_INVOKABLE [[nodiscard]] QByteArray ids(const QString& kind) const;
    Q_INVOKABLE [[nodiscard]] bool exists(const QString& kind, int id) const;
    Q_INVOKABLE [[nodiscard]] QStringList names(const QString& kind, int id) const;
    Q_INVOKABLE [[nodiscard]] QJSValue get(const QString& kind, int id, const QString& name) const;
    Q_INVOKABLE void set(const QString& kind, int id, const QString& name, const QJSValue& value);
    Q_INVOKABLE void setOnSide(int line, bool isBack, const QString& name, const QJSValue& value);
    Q_INVOKABLE [[nodiscard]] bool isShared(int sidedef) const;
    Q_INVOKABLE int addThing(int type, double x, double y, const QJSValue& properties);

    Q_INVOKABLE [[nodiscard]] int at(const QString& kind, double x, double y) const;
    Q_INVOKABLE QVariantMap draw(const QVariantList& coordinates, bool closed);
    Q_INVOKABLE int split(int line, double x, double y);
    /// `operation` is "remove", "dissolve", "flip", "join", "merge" or "makeDoor".
    Q_INVOKABLE void apply(const QString& operation, const QVariantMap& selection);
    Q_INVOKABLE void move(const QVariantMap& selection, double x, double y);
    /// Scales and then rotates the selection around the point `about`, or around its centre if `about` is empty.
    Q_INVOKABLE void transform(const QVariantMap& selection, double xFactor, double yFactor, double degrees,
                               const QVariantList& about);
    Q_INVOKABLE QVariantMap duplicate(const QVariantMap& selection, double x, double y);
    Q_INVOKABLE bool undo() { return m_document.undo(); }
    Q_INVOKABLE bool redo() { return m_document.redo(); }

private:
    void throwError(const Error& error) const;
    /// Converts a JavaScript value. A fraction for an integer field of UDMF is rounded, with a warning.
    [[nodiscard]] std::optional<Field::Value> valueFor(const QString& name, const QJSValue& value) const;

    /// Returns the result's value. For an error, it throws a JavaScript exception and returns a default value.
    template <class T>
    T valueOrThrow(const Result<T>& result) const {
        if (result)
            return *result;
        throwError(result.error());
        return T();
    }

    Document& m_document;
    const ScriptOptions& m_options;
};

} // namespace wadwright
