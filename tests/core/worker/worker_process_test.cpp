#include "core/base/guarded.h"
#include "core/worker/worker_process.h"
#include "tests/support/registry.h"

#include <csignal>
#include <cstdio>
#include <list>
#include <thread>

namespace wadwright::test {
namespace {

void obey(ParentChannel& parent);

const WorkerRole obedientRole("test", "the guinea pig", 400, obey);

/// Sends back whatever is no order.
void obey(ParentChannel& parent) {
    std::list<QByteArray> hoard;
    std::optional<WorkerProcess> child;
    while (const auto order = parent.receive()) {
        std::puts("A library prints this.");
        std::fflush(stdout);
        if (*order == "crash")
            std::raise(SIGABRT);
        if (*order == "throw")
            throw std::bad_alloc();
        // It stops at four times the limit, in case that does not hold.
        while (*order == "hoard" && hoard.size() < 1600)
            hoard.emplace_back(1 << 20, 'x');
        if (*order == "hang" || *order == "hoard")
            std::this_thread::sleep_for(std::chrono::minutes(2));
        if (*order == "spawn") {
            child.emplace(obedientRole).send("pid");
            child->send("hang");
            parent.send(child->receive({}).value_or(QByteArray()));
        } else {
            parent.send(*order == "pid" ? QByteArray::number(QCoreApplication::applicationPid()) : *order);
        }
    }
}

Result<QByteArray> answerTo(const QByteArray& order, const std::stop_token& stop = {},
                            QDeadlineTimer deadline = QDeadlineTimer::Forever) {
    WorkerProcess worker(obedientRole);
    worker.send(order);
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
        WorkerProcess worker(obedientRole);
        for (const QByteArray& message : messages)
            worker.send(message);
        for (const QByteArray& message : messages)
            QVERIFY(worker.receive({}).value_or("none") == message);
    }

    void saysWhyAWorkerGaveNoAnswer() {
        VERIFY_ERROR(answerTo("crash"), "the guinea pig crashed");
        VERIFY_ERROR(answerTo("throw"), "the guinea pig ran out of memory");
        VERIFY_ERROR(answerTo("hoard"), "the guinea pig needed more than 400 MiB of memory");
        VERIFY_ERROR(answerTo("hang", {}, QDeadlineTimer(50)), "the guinea pig did not finish in time");
        const std::stop_source cancelled;
        cancelled.request_stop();
        VERIFY_ERROR(answerTo("hang", cancelled.get_token()), "the guinea pig was cancelled");
    }

    void aWorkerEndsWithItsParent() {
        std::optional<WorkerProcess> parent(obedientRole);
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
