// Background tasks run in order, can be stopped, and deliver their results on the owning thread.

#include "core/background/task_queue.h"
#include "tests/support/registry.h"

#include <QSemaphore>
#include <QThread>

namespace wadwright::test {
namespace {

void waitForStop(const std::stop_token& stop) {
    QSemaphore stopped;
    const std::stop_callback release(stop, [&] { stopped.release(); });
    stopped.acquire();
}

} // namespace

class TaskQueueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTaskThatThrowsFailsAndTheNextOneRuns() {
        TaskQueue queue(nullptr);
        std::string received;
        const auto failed = [&](const Error& error) { received += error.message; };
        queue.add([]() -> TaskQueue::Continuation { throw std::bad_alloc(); }, failed);
        queue.add([&] { return [&] { received += ", next"; }; }, failed);
        QTRY_VERIFY(!queue.isBusy());
        QCOMPARE(received, "out of memory, next");
    }

    void workRunsInTheBackgroundAndResultsArriveInOrder() {
        TaskQueue queue;
        std::vector<int> order;
        const QThread* owner = QThread::currentThread();
        for (const int number : {1, 2, 3})
            queue.add([&, number] {
                return [&, number, worker = QThread::currentThread()] {
                    if (worker != owner && QThread::currentThread() == owner)
                        order.push_back(number);
                };
            });
        QTRY_VERIFY(!queue.isBusy());
        QCOMPARE(order, (std::vector{1, 2, 3}));
    }

    void aStoppedTaskDeliversItsResultAndACancelledOneDoesNot() {
        TaskQueue queue;
        std::string received;
        const auto start = [&](const char* name) {
            return queue.start([&received, name](const std::stop_token& stop) {
                waitForStop(stop);
                return [&received, name] { received += name; };
            });
        };
        const Task cancelled = start("cancelled");
        const Task stopped = start("stopped");
        bool hasRun = false;
        queue
            .start([&](const std::stop_token&) {
                hasRun = true;
                return nullptr;
            })
            .cancel();
        cancelled.cancel();
        stopped.requestStop();
        QTRY_VERIFY(!queue.isBusy());
        QCOMPARE(received, "stopped");
        QVERIFY(!hasRun);
    }

    void destroyingTheQueueStopsItsTasksAndFinishesItsWrites() {
        bool isWritten = false;
        bool isDelivered = false;
        {
            TaskQueue queue;
            queue.start([](const std::stop_token& stop) {
                waitForStop(stop);
                return nullptr;
            });
            queue.add([&] {
                isWritten = true;
                return [&] { isDelivered = true; };
            });
        }
        QCoreApplication::processEvents();
        QVERIFY(isWritten && !isDelivered);
    }
};

WADWRIGHT_TEST(TaskQueueTest);

} // namespace wadwright::test

#include "task_queue_test.moc"
