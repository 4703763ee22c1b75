#pragma once

// This is the child's side of a worker process. A worker is a second instance of this program, started to run code that
// a user's file could make crash, hang or run out of memory. It exchanges messages with its parent over its standard
// input and output.

#include <QByteArray>
#include <QFile>

#include <optional>

namespace wadwright {

/// A worker's connection to its parent.
class ParentChannel {
public:
    /// Takes over standard input and output. Anything that libraries print is redirected to standard error.
    ParentChannel();

    /// Waits for the next message. Returns nothing if the parent has exited.
    [[nodiscard]] std::optional<QByteArray> receive();
    void send(const QByteArray& message);

private:
    QFile m_input;
    QFile m_output;
};

/// A kind of worker. Define it as a global constant in the source file that starts the worker, so that every executable
/// that can start it can also run it.
class WorkerRole {
public:
    using Serve = void (*)(ParentChannel& parent);

    /// `subject` is the subject of its error messages, such as "the script". Its memory limit is `maxMebibytes`, or
    /// half of the machine's memory if that is less.
    WorkerRole(const char* name, const char* subject, qint64 maxMebibytes, Serve serve);
    WorkerRole(const WorkerRole&) = delete;
    WorkerRole& operator=(const WorkerRole&) = delete;

    [[nodiscard]] const char* subject() const { return m_subject; }
    [[nodiscard]] qint64 maxBytes() const;
    /// Returns the command-line arguments that start this kind of worker.
    [[nodiscard]] QStringList arguments() const;

    /// `main` must call this first. If the program was started as a worker, it runs the worker and returns its exit
    /// status.
    [[nodiscard]] static std::optional<int> runIfWorker(int argc, char** argv);

private:
    const char* m_name;
    const char* m_subject;
    qint64 m_maxMebibytes;
    Serve m_serve;
};

/// Each message is preceded by its length in this type.
using MessageLength = qint64;

/// The exit statuses with which a worker reports why it stopped.
enum class WorkerExit { OverMemoryLimit = 70, OutOfMemory };

} // namespace wadwright
