#include "app/script/script.h"

#include "app/script/script_engine.h"
#include "app/script/script_messages.h"
#include "core/edit/document/apply_changes.h"
#include "core/edit/document/transaction.h"
#include "core/game/target_engine.h"
#include "core/map/element_kinds.h"
#include "core/worker/worker_process.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>
#include <QTextStream>

#include <set>

namespace wadwright {
namespace {

constexpr qint64 maxScriptMebibytes = 2048;

Result<ScriptAnswer> executeRequest(ScriptRequest request, ParentChannel& parent) {
    Document document(std::move(request.snapshot.map));
    document.setTarget(request.snapshot.target);
    ChangeSet changes;
    const auto listening = document.listen([&](const ChangeSet& latest) { changes = latest; });
    std::set<std::string> warnings;
    const ScriptOptions options{.defaults = request.defaults,
                                .log = [&](const QString& line) { parent.send(encodeAnswer(line)); },
                                .warn = [&](std::string warning) { warnings.insert(std::move(warning)); }};
    Transaction edit(document, "Run script");
    return evaluateScript(request.source, document, options).and_then([&] { return edit.commit(); }).transform([&] {
        return ScriptAnswer(ScriptResult{document.map(), changes, {std::from_range, warnings}});
    });
}

void serveScript(ParentChannel& parent) {
    const auto result = decodeRequest(parent.receive().value_or(QByteArray())).and_then([&](ScriptRequest request) {
        return executeRequest(std::move(request), parent);
    });
    parent.send(result ? encodeAnswer(*result) : encodeAnswer(result.error()));
}

const WorkerRole scriptRole("script", "the script", maxScriptMebibytes, serveScript);

Result<ScriptResult> runInWorker(const Script& script, const MapSnapshot& snapshot, const ScriptOptions& options) {
    WorkerProcess worker(scriptRole);
    worker.send(encodeRequest(script.source, snapshot, options.defaults));
    while (true) {
        const auto message = worker.receive(options.stop);
        if (!message)
            return std::unexpected(message.error());
        auto answer = decodeAnswer(*message);
        if (!answer)
            return worker.invalidMessageError();
        if (const auto* error = std::get_if<Error>(&*answer))
            return std::unexpected(*error);
        if (auto* result = std::get_if<ScriptResult>(&*answer))
            return std::move(*result);
        if (options.log)
            options.log(std::get<QString>(*answer));
    }
}

} // namespace

Result<Script> Script::load(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail("{}: {}", QDir::toNativeSeparators(path).toStdString(), file.errorString().toStdString());
    // QTextStream detects the byte order mark that Windows editors write for UTF-16.
    return Script{QFileInfo(path).fileName(), QTextStream(&file).readAll()};
}

Result<ScriptEdit> runScript(const Script& script, MapSnapshot snapshot, const ScriptOptions& options) {
    auto result = runInWorker(script, snapshot, options);
    if (!result)
        return failIn(script.name.toStdString(), result.error());
    // A script can edit only the map's elements, so everything else is kept from the snapshot.
    snapshot.map.names = std::move(result->map.names);
    forEachKind(
        [&]<class Element> { elementsOf<Element>(snapshot.map) = std::move(elementsOf<Element>(result->map)); });
    return ScriptEdit{"Run " + script.name.toStdString(), std::move(snapshot), std::move(result->changes),
                      std::move(result->warnings)};
}

std::shared_ptr<const TargetEngine> scriptTargetFor(const TargetEngine& target, bool isPortChosen) {
    if (isPortChosen)
        return std::make_shared<const TargetEngine>(target);
    const bool isFixedByFormat = !portsSupportingFormat(target.dialect(), target.game()).has(Port::Doom);
    return std::make_shared<const TargetEngine>(
        target.with(isFixedByFormat ? target.port() : Port::ZDoom).with(std::shared_ptr<const TargetResources>()));
}

Result<> applyScriptEdit(Document& document, const ScriptEdit& edit) {
    if (document.revision() != edit.result.revision || document.isEditing())
        return fail("the map was edited while the script ran; run it again");
    const auto target = document.target();
    document.setTarget(edit.result.target);
    const QScopeGuard restore([&] { document.setTarget(target); });
    return applyChanges(document, edit.result.map, edit.changes, edit.name);
}

} // namespace wadwright
