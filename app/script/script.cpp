#include "app/script/script.h"

#include "app/script/script_engine.h"
#include "app/script/script_messages.h"
#include "core/edit/take_over.h"
#include "core/edit/transaction.h"
#include "core/game/target_engine.h"
#include "core/map/kinds.h"
#include "core/worker/worker_process.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>
#include <QTextStream>

#include <set>

namespace wadwright {
namespace {

constexpr qint64 scriptMebibytes = 2048;

Result<ScriptAnswer> carryOut(ScriptRequest request, ParentChannel& parent) {
    Document document(std::move(request.snapshot.map));
    document.setTarget(request.snapshot.target);
    ChangeSet changes;
    const auto listening = document.listen([&](const ChangeSet& heard) { changes = heard; });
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
        return carryOut(std::move(request), parent);
    });
    parent.send(result ? encodeAnswer(*result) : encodeAnswer(result.error()));
}

const WorkerRole scriptRole("script", "the script", scriptMebibytes, serveScript);

Result<ScriptResult> askWorker(const Script& script, const MapSnapshot& snapshot, const ScriptOptions& options) {
    WorkerProcess worker(scriptRole);
    worker.send(encodeRequest(script.source, snapshot, options.defaults));
    while (true) {
        const auto message = worker.receive(options.stop);
        if (!message)
            return std::unexpected(message.error());
        auto answer = decodeAnswer(*message);
        if (!answer)
            return worker.damagedMessage();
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
    // A stream goes by the byte order mark, as Windows editors write it for UTF-16.
    return Script{QFileInfo(path).fileName(), QTextStream(&file).readAll()};
}

Result<ScriptEdit> runScript(const Script& script, MapSnapshot snapshot, const ScriptOptions& options) {
    auto result = askWorker(script, snapshot, options);
    if (!result)
        return failIn(script.name.toStdString(), result.error());
    // A script edits only the elements.
    snapshot.map.names = std::move(result->map.names);
    forEachKind([&]<class Element> { partOf<Element>(snapshot.map) = std::move(partOf<Element>(result->map)); });
    return ScriptEdit{"Run " + script.name.toStdString(), std::move(snapshot), std::move(result->changes),
                      std::move(result->warnings)};
}

std::shared_ptr<const TargetEngine> scriptTargetFor(const TargetEngine& target, bool isPortChosen) {
    const bool isFixedByFormat = !portsReading(target.dialect(), target.game()).has(Port::Doom);
    return std::make_shared<const TargetEngine>(isPortChosen || isFixedByFormat ? target : target.with(Port::ZDoom));
}

Result<> applyScriptEdit(Document& document, const ScriptEdit& edit) {
    if (document.revision() != edit.result.revision || document.isEditing())
        return fail("the map was edited while the script ran; run it again");
    const auto target = document.target();
    document.setTarget(edit.result.target);
    const QScopeGuard restore([&] { document.setTarget(target); });
    return takeOver(document, edit.result.map, edit.changes, edit.name);
}

} // namespace wadwright
