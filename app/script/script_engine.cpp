#include "app/script/script_engine.h"

#include "app/script/script_host.h"

#include <QCoreApplication>
#include <QJSEngine>
#include <QRegularExpression>

namespace wadwright {
namespace {

/// The engine knows the user's script by this name. Its real name would be mangled into a URL in stack traces.
constexpr QLatin1StringView sourceName{"script.js"};
constexpr qsizetype maxExceptionLength = 10'000;

/// Returns the innermost line of the user's script, even if the error was thrown inside interface.js.
int lineOf(const QJSValue& thrown, const QStringList& stack) {
    // A stack frame has the form "function:line:column:file".
    static const QRegularExpression frame(R"(:-?(\d+):-?\d+:(file:)?script\.js$)");
    // The call that overflows the stack has not started yet, so its line number is meaningless.
    const bool overflowed = thrown.errorType() == QJSValue::RangeError && thrown.toString().contains("call stack");
    for (const QString& text : stack.mid(overflowed ? 1 : 0))
        if (const auto match = frame.match(text); match.hasMatch())
            return match.captured(1).toInt();
    return thrown.property("lineNumber").toInt();
}

std::string exceptionMessageOf(const QJSValue& thrown) {
    const bool isPlain = thrown.isError() && thrown.errorType() == QJSValue::GenericError;
    return (isPlain ? thrown.property("message") : thrown).toString().left(maxExceptionLength).toStdString();
}

/// Reports a rejected promise. The line number is known only if the reason is an Error object.
std::unexpected<Error> unhandledRejection(const QJSValue& reason) {
    // Here a stack frame has the form "function@file:line".
    static const QRegularExpression frame(R"(@(?:file:)?script\.js:-?(\d+))");
    const auto match = frame.match(reason.isError() ? reason.property("stack").toString() : QString());
    return fail("{}unhandled promise rejection: {}",
                match.hasMatch() ? formatted("line {}: ", match.captured(1).toInt()) : "", exceptionMessageOf(reason));
}

/// Runs pending promise callbacks. The engine posts each of them as an event of a custom type.
class PromiseCallbacks final : public QObject {
public:
    /// This includes the callbacks that are added while it runs.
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

/// Each built-in JavaScript file evaluates to one function. This calls that function.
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
            .and_then(
                [&](const QJSValue&) { return callBuiltIn(engine, "qt_workarounds.js", {engine.globalObject()}); });
    if (!listRejections)
        return std::unexpected(listRejections.error());

    QStringList stack;
    const QJSValue result = engine.evaluate(source, sourceName, 1, &stack);
    if (!stack.isEmpty())
        return fail("line {}: {}", lineOf(result, stack), exceptionMessageOf(result));
    PromiseCallbacks().runAll();
    if (const QJSValue reasons = listRejections->call(); reasons.property("length").toInt() > 0)
        return unhandledRejection(reasons.property(0));
    return {};
}

} // namespace wadwright
