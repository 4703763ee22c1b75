#include "app/script/script_engine.h"

#include "app/script/script_host.h"

#include <QCoreApplication>
#include <QJSEngine>
#include <QRegularExpression>

namespace wadwright {
namespace {

/// What the engine calls the user's script. Its real name would come back mangled as a URL.
constexpr QLatin1StringView sourceName{"script.js"};
constexpr qsizetype maxCauseLength = 10'000;

/// The script's own innermost line, also when the error arose inside a call of the interface.
int lineOf(const QJSValue& thrown, const QStringList& stack) {
    // A frame reads "function:line:column:file".
    static const QRegularExpression frame(R"(:-?(\d+):-?\d+:(file:)?script\.js$)");
    // The call that overflows the stack has not begun, and its line is any number.
    const bool overflowed = thrown.errorType() == QJSValue::RangeError && thrown.toString().contains("call stack");
    for (const QString& text : stack.mid(overflowed ? 1 : 0))
        if (const auto match = frame.match(text); match.hasMatch())
            return match.captured(1).toInt();
    return thrown.property("lineNumber").toInt();
}

std::string causeOf(const QJSValue& thrown) {
    const bool isPlain = thrown.isError() && thrown.errorType() == QJSValue::GenericError;
    return (isPlain ? thrown.property("message") : thrown).toString().left(maxCauseLength).toStdString();
}

/// Only an Error knows where it arose.
std::unexpected<Error> unhandledRejection(const QJSValue& reason) {
    // Here a frame reads "function@file:line".
    static const QRegularExpression frame(R"(@(?:file:)?script\.js:-?(\d+))");
    const auto match = frame.match(reason.isError() ? reason.property("stack").toString() : QString());
    return fail("{}unhandled promise rejection: {}",
                match.hasMatch() ? formatted("line {}: ", match.captured(1).toInt()) : "", causeOf(reason));
}

/// The engine posts each promise callback as an event of a type of its own.
class PromiseCallbacks final : public QObject {
public:
    /// Also those that the callbacks add.
    void runAll() {
        QCoreApplication::instance()->installEventFilter(this);
        while (std::exchange(m_mayHaveMore, false))
            QCoreApplication::sendPostedEvents();
    }

protected:
    bool eventFilter(QObject* /*receiver*/, QEvent* event) override {
        m_mayHaveMore |= event->type() >= QEvent::User;
        return false;
    }

private:
    bool m_mayHaveMore = true;
};

/// Each of the built-in files is one function.
Result<QJSValue> callBuiltIn(QJSEngine& engine, const QString& name, const QJSValueList& arguments) {
    return Script::load(":/script/" + name).transform([&](const Script& file) {
        return engine.evaluate(file.source, file.name).call(arguments);
    });
}

} // namespace

Result<> evaluateScript(const QString& source, Document& document, const ScriptOptions& options) {
    ScriptHost host(document, options);
    QJSEngine::setObjectOwnership(&host, QJSEngine::CppOwnership);
    QJSEngine engine;
    const auto listRejections =
        callBuiltIn(engine, "lazy_array.js", {})
            .and_then([&](const QJSValue& lazyArray) {
                return callBuiltIn(engine, "interface.js",
                                   {engine.globalObject(), engine.newQObject(&host), lazyArray});
            })
            .and_then([&](const QJSValue&) { return callBuiltIn(engine, "engine_gaps.js", {engine.globalObject()}); });
    if (!listRejections)
        return std::unexpected(listRejections.error());

    QStringList stack;
    const QJSValue result = engine.evaluate(source, sourceName, 1, &stack);
    if (!stack.isEmpty())
        return fail("line {}: {}", lineOf(result, stack), causeOf(result));
    PromiseCallbacks().runAll();
    if (const QJSValue reasons = listRejections->call(); reasons.property("length").toInt() > 0)
        return unhandledRejection(reasons.property(0));
    return {};
}

} // namespace wadwright
