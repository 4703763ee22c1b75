#include "core/trace/file/trace_reader.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

#include <QFile>

namespace wadwright::test {
namespace {

using Numbers = std::vector<std::int64_t>;

// The JSON here has single quotes, which `put` turns into double ones.
const QByteArray firstLine = "{'format':'wadwright-trace','version':1}\n";

void put(const QString& name, QByteArray text, QIODevice::OpenMode mode = QIODevice::Append) {
    QFile file(scratchPath(name));
    if (!file.open(mode) || file.write(text.replace('\'', '"')) != text.size())
        throw std::runtime_error("cannot write a scratch file");
}

TraceReader follow(const QString& name) {
    return unwrap(TraceReader::open(scratchPath(name).toStdU16String(), TraceParts::All, TraceEnd::Growing));
}

Numbers drain(TraceReader& reader) {
    Numbers numbers;
    while (const auto frame = unwrap(reader.next()))
        numbers.push_back(frame->number);
    return numbers;
}

} // namespace

class GrowingTraceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTraceWrittenByteByByteGivesEachFrameOnce() {
        put("bytes.jsonl", "\xEF\xBB\xBF" + firstLine);
        TraceReader reader = follow("bytes.jsonl");
        const QByteArray line = "{'events':[{'op':'move','id':12,'at':[-1.5e3,-nan(ind),null]}],'count':10}";
        for (std::int64_t frame = 0; frame < 3; ++frame) {
            for (qsizetype i = 0; i < line.size(); ++i) {
                put("bytes.jsonl", line.sliced(i, 1));
                const bool whole = i + 1 == line.size();
                QCOMPARE(drain(reader), whole ? Numbers{frame} : Numbers{});
                QCOMPARE(reader.waitingFor().has_value(), !whole);
                QCOMPARE(reader.bytesRead() == reader.fileSize(), whole);
            }
            for (const char* blank : {"\r", "\n"}) {
                put("bytes.jsonl", blank);
                QVERIFY(drain(reader).empty() && !reader.waitingFor());
            }
        }
        QVERIFY(reader.warnings().empty() && !reader.restarted());
        put("bytes.jsonl", "{'cou");
        QVERIFY(drain(reader).empty() && reader.waitingFor()->contains("line 5: the last line is cut off"));
        put("bytes.jsonl", "nt':-1}\n");
        VERIFY_ERROR(reader.next(), "line 5: count must be");
    }

    void aLineWaitsForItsDump() {
        put("dumped.jsonl", firstLine + "{'count':2,'writes':[{'first':0,'file':'late.bin','count':2}]}\n{}\n");
        TraceReader reader = follow("dumped.jsonl");
        QVERIFY(drain(reader).empty() && reader.waitingFor()->contains("line 2: writes[0] refers to late.bin"));
        put("late.bin", QByteArray(127, 0));
        QVERIFY(drain(reader).empty() && reader.waitingFor()->contains("127 bytes"));
        put("late.bin", QByteArray(1, 0));
        QCOMPARE(drain(reader), (Numbers{0, 1}));
        put("dumped.jsonl", "{'writes':[{'first':0,'file':'../late.bin','count':2}]}\n");
        VERIFY_ERROR(reader.next(), "line 4: writes[0] refers to ../late.bin: a dump must be in");
    }

    void aTruncatedTraceHasRestartedOnceItHasAHeader() {
        put("again.jsonl", firstLine + "{}\n{}\n");
        TraceReader reader = follow("again.jsonl");
        QCOMPARE(drain(reader).size(), 2U);
        put("again.jsonl", firstLine.first(9), QIODevice::WriteOnly);
        QVERIFY(drain(reader).empty() && !reader.restarted());
        put("again.jsonl", firstLine.sliced(9) + "{}\n{}\n{}\n");
        QVERIFY(drain(reader).empty() && reader.restarted());
    }

    void replacingTheFileWithALongerOneIsARestart() {
        put("moved.jsonl", firstLine + "{'frame':1}\n");
        TraceReader reader = follow("moved.jsonl");
        QCOMPARE(drain(reader), Numbers{1});
        QVERIFY(QFile::remove(scratchPath("moved.jsonl")));
        QVERIFY(drain(reader).empty() && !reader.restarted());
        put("moved.jsonl", firstLine + "{'frame':7}\n{}\n");
        QVERIFY(drain(reader).empty() && reader.restarted());
    }

    void aRestartInTheMiddleOfReadingIsNoError() {
        put("under.jsonl", firstLine + QByteArray("{'count':1}\n").repeated(20'000));
        TraceReader reader = follow("under.jsonl");
        QVERIFY(unwrap(reader.next()));
        put("under.jsonl", firstLine + QByteArray("{'ranges':[],'x':'..........'}\n").repeated(20'000),
            QIODevice::WriteOnly);
        QVERIFY(drain(reader).size() < 19'999 && reader.restarted());
    }
};

WADWRIGHT_TEST(GrowingTraceTest);

} // namespace wadwright::test

#include "growing_trace_test.moc"
