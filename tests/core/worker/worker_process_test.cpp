#include "core/base/guarded.h"
#include "core/worker/worker_process.h"
#include "tests/support/registry.h"

#include <csignal>
#include <cstdio>
#include <list>
#include <thread>

namespace wadwright::test {
namespace {

void runCommands(ParentChannel& parent);

const WorkerRole testWorkerRole("test", "the guinea pig", 400, runCommands);

/// Runs the commands "crash", "throw", "hoard", "hang", "spawn" and "pid", and echoes any other message.
void runCommands(ParentChannel& parent) {
    std::list<QByteArray> allocations;
    std::optional<WorkerProcess> child;
    while (const auto command = parent.receive()) {
        std::puts("A library prints this.");
        std::fflush(stdout);
        if (*command == "crash")
            std::raise(SIGABRT);
        if (*command == "throw")
            throw std::bad_alloc();
        // The loop stops at four times the memory limit, in case the limit is not enforced.
        while (*command == "hoard" && allocations.size() < 1600)
            allocations.emplace_back(1 << 20, 'x');
        if (*command == "hang" || *command == "hoard")
            std::this_thread::sleep_for(std::chrono::minutes(2));
        if (*command == "spawn") {
            child.emplace(testWorkerRole).send("pid");
            child->send("hang");
            parent.send(child->receive({}).value_or(QByteArray()));
        } else {
            parent.send(*command == "pid" ? QByteArray::number(QCoreApplication::applicationPid()) : *command);
        }
    }
}

Result<QByteArray> replyTo(const QByteArray& command, const std::stop_token& stop = {},
                           QDeadlineTimer deadline = QDeadlineTimer::Forever) {
    WorkerProcess worker(testWorkerRole);
    worker.send(command);
    return worker.receive(stop, deadline);
}

bool isAlive(const QByteArray& pid) {
    QFile status("/proc/" + pid + "/status");
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains("zombie");
}

} // namespace

class WorkerProcessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void messagesArriveWholeAndInOrder() {
        const QByteArrayList messages{"one", "", QByteArray("two\0\n", 5).repeated(1'000'000), "three"};
        WorkerProcess worker(testWorkerRole);
        for (const QByteArray& message : messages)
            worker.send(message);
        for (const QByteArray& message : messages)
            QVERIFY(worker.receive({}).value_or("none") == message);
    }

    void saysWhyAWorkerGaveNoAnswer() {
        VERIFY_ERROR(replyTo("crash"), "the guinea pig crashed");
        VERIFY_ERROR(replyTo("throw"), "the guinea pig ran out of memory");
        VERIFY_ERROR(replyTo("hoard"), "the guinea pig needed more than 400 MiB of memory");
        VERIFY_ERROR(replyTo("hang", {}, QDeadlineTimer(50)), "the guinea pig did not finish in time");
        const std::stop_source cancelled;
        cancelled.request_stop();
        VERIFY_ERROR(replyTo("hang", cancelled.get_token()), "the guinea pig was cancelled");
    }

    void aWorkerEndsWithItsParent() {
        std::optional<WorkerProcess> parent(testWorkerRole);
        parent->send("spawn");
        const QByteArray pid = parent->receive({}).value_or("none");
        QVERIFY(isAlive(pid));
        parent.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(pid), 60'000);
    }

    void anExceptionBecomesAnError() {
        QCOMPARE(guarded([] { return 3; }).value_or(0), 3);
        VERIFY_ERROR(guarded([]() -> Result<int> { return fail("refused"); }), "refused");
        VERIFY_ERROR(guarded([] { throw std::bad_alloc(); }), "out of memory");
        VERIFY_ERROR(guarded([] { throw std::length_error("too long"); }), "too long");
        VERIFY_ERROR(guarded([] { throw 7; }), "internal error");
    }
};

WADWRIGHT_TEST(WorkerProcessTest);

} // namespace wadwright::test

#include "worker_process_test.moc"
