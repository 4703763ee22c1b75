#include "core/trace/file/trace_reader.h"
#include "core/trace/file/trace_writer.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <cmath>

namespace wadwright::test {
namespace {

// The JSON here has single quotes, which `read` turns into double ones.
const QByteArray header = "{'format':'wadwright-trace','version':1}\n";

struct Trace {
    TraceHeader header;
    std::vector<FrameRecord> frames;
    std::vector<std::string> models;
    std::vector<std::string> warnings;
};

Result<Trace> read(QByteArray text, TraceParts parts = TraceParts::All) {
    auto reader = TraceReader::open(writeScratch("traces/a.jsonl", text.replace('\'', '"')).toStdU16String(), parts);
    if (!reader)
        return std::unexpected(reader.error());
    std::vector<FrameRecord> frames;
    for (;;) {
        const auto frame = reader->next();
        if (!frame)
            return std::unexpected(frame.error());
        if (!frame->has_value())
            return Trace{reader->header(), frames, reader->modelNames(), reader->warnings()};
        frames.push_back(**frame);
    }
}

QByteArray dumpLine(const QByteArray& keys) {
    return header + "{'count':9,'writes':[{'first':0," + keys + "}]}\n";
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        std::vector<float> numbers(40);
        std::ranges::generate(numbers, [next = 0.0F]() mutable { return next++; });
        const QByteArray bytes(reinterpret_cast<const char*>(numbers.data()), 160);
        writeScratch("traces/dumps/m.bin", bytes);
        writeScratch("outside.bin", bytes);
    }

    void accentsInLatin1AreTheSameAsInUtf8() {
        const auto trace = read(header + "{'ranges':[{'model':'caf\xE9','first':0,'count':0}]}\n" +
                                "{'ranges':[{'model':'caf\xC3\xA9','first':0,'count':0}]}\n");
        VERIFY_OK(trace);
        QCOMPARE(trace->models, std::vector<std::string>{"café"});
    }

    void readsEveryKeyAndIgnoresOthers() {
        const auto trace = read(
            "{'format':'wadwright-trace','version':1,'up':'y','bounds':[[-1,-2,-3],[4,5,6]],'engine':{}}\n"
            "{'frame':7,'events':[{'op':'spawn','id':9000000000,'model':'imp','kind':'skinned','at':[1,2.5,3],'hp':60},"
            "{'op':'floor'}],'count':3.0,'writes':[{'first':2,'matrices':[[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15]]}],"
            "'ranges':[{'model':'lamp','first':0,'count':2},{'model':'imp','first':2,'count':1}]}\n"
            "{}\n{'ranges':[]}");
        VERIFY_OK(trace);
        QVERIFY(trace->header.up == UpAxis::Y && trace->header.bounds->high == glm::vec3(4, 5, 6));
        QCOMPARE(trace->models, (std::vector<std::string>{"imp", "lamp"}));
        const FrameRecord& first = trace->frames.at(0);
        QVERIFY(first.events ==
                (std::vector<GameEvent>{{EventKind::Spawn, 9'000'000'000, {1, 2.5, 3}, 0, InstanceKind::Skinned},
                                        {EventKind::Floor}}));
        QVERIFY(first.count == 3U && first.writes.at(0).first == 2 && first.writes[0].matrices.at(0)[3].x == 12);
        QVERIFY(first.draws->at(1).instances == (ElementRange{0, 2, 1}) &&
                first.draws->at(1).kind == InstanceKind::Skinned);
        const FrameRecord& second = trace->frames.at(1);
        QVERIFY(second.number == 8 && !second.count && !second.draws);
        QVERIFY(trace->frames.at(2).draws && trace->warnings.size() == 1);
        QVERIFY(trace->warnings[0].contains(R"(unknown keys are ignored: "engine" ()") &&
                trace->warnings[0].contains(R"("hp" ()"));
    }

    void acceptsAByteOrderMarkAndCrlf() {
        const QByteArray text = "\xEF\xBB\xBF" + (header + "\n{}\n \t\n{}\n\n").replace("\n", "\r\n");
        QCOMPARE(read(text).value().frames.size(), 2U);
        VERIFY_ERROR(read(text + "[]\r\n"), "a.jsonl: line 7: it must be an object");
    }

    void readsNanAndInfinityAsPrintfWritesThem() {
        const auto trace =
            read(header +
                 "{'count':1,'ranges':[{'model':'nan, \\' inf','first':0,'count':1}],'writes':[{'first':0,'matrices':"
                 "[[nan,-nan,-nan(ind), NAN "
                 ",nan(snan),null,-1.#IND00,1.#QNAN0,inf,+INF,1.#INF00,1e300,-inf,-Infinity,-1.#INF,2]]}]}");
        VERIFY_OK(trace);
        const glm::mat4 matrix = trace->frames.at(0).writes.at(0).matrices.at(0);
        for (int row = 0; row < 4; ++row)
            QVERIFY(std::isnan(matrix[0][row]) && std::isnan(matrix[1][row]) && matrix[2][row] == INFINITY);
        QVERIFY(matrix[3] == glm::vec4(-INFINITY, -INFINITY, -INFINITY, 2));
        QCOMPARE(trace->models.at(0), "nan, \" inf");
    }

    void aNumberTooLargeForADoubleIsInfinite() {
        const auto trace = read(header + "{'events':[{'op':'move','id':1,'at':[1e999,-9E+999,1e-999]}]}");
        VERIFY_OK(trace);
        QVERIFY(trace->frames.at(0).events.at(0).at == glm::vec3(INFINITY, -INFINITY, 0));
    }

    void aLastLineCutAnywhereIsAWarning() {
        const QByteArray line = "{'events':[{'op':'move','id':12,'at':[-1.5e3,-nan(ind),null]}],'count':10}";
        for (qsizetype length = 1; length < line.size(); ++length) {
            const auto trace = read(header + "{}\n" + line.first(length));
            VERIFY_OK(trace);
            QCOMPARE(trace->frames.size(), 1U);
            QVERIFY(trace->warnings.at(0).contains("line 3: the last line is cut off"));
        }
        QCOMPARE(read(header + "{'cou\r\n\r\n").value().warnings.size(), 1U);
        VERIFY_ERROR(read(header + "{'count':\n{}\n"), "line 2: the line ends before");
    }

    void warnsOnceOfWritesBeyondTheCount() {
        const QByteArray line = "{'writes':[{'first':0,'file':'dumps/m.bin','count':1}]}\n";
        const auto warnings = read(header + line + line).value().warnings;
        QVERIFY(warnings.size() == 1 && warnings[0].contains("line 2: a write goes beyond the count of 0"));
    }

    void errorsNameTheLineAndTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const QByteArray& text, const char* cause) {
            QTest::newRow(cause) << text << QByteArray(cause);
        };
        row("\n", "it is empty");
        row("PWAD", "line 1: it is not a trace header");
        row("{'frame':0}\n", "is not a trace header");
        row("\xFF\xFE{", "UTF-16");
        row("{'format':'wadwright-trace','version':3}", "version is 3");
        row("{'format':'wadwright-trace','version':1,'bounds':[[1,1,1],[0,2,2]]}", "lowest corner");
        row(header + "{'count':1,,}\n", "line 2: not JSON");
        row(header + "{'x':" + QByteArray(100000, '[') + "\n{}", "too deep");
        row(header + "{'count':4000000000}", "count must be a whole number from 0 to 16777216, not 4000000000");
        row(header + "{'count':1.5}", "count must be a whole number");
        row(header + "{'writes':[{'first':0.5,'matrices':[]}]}", "writes[0].first must be");
        row(header + "{'writes':[{'first':0,'matrices':[[1,2]]}]}",
            "writes[0].matrices[0] must have 16 numbers, not 2");
        row(header + "{'ranges':[{'model':'imp','first':'one','count':1}]}", "ranges[0].first must be");
        row(header + "{'events':[{'op':'room'},{'op':'jump'}]}", "events[1].op must be one of");
        row(header + "{'events':[{'op':'kill'}]}", "events[0] has no \"id\"");
        row(dumpLine("'file':'dumps/m.bin','count':16000000"), "has 160 bytes, too few");
        row(dumpLine("'file':'dumps/m.bin','count':1,'offset':97"), "too few for 1 matrices from byte 97");
        row(dumpLine("'file':'dumps/m.bin','count':2,'stride':0"),
            "stride must be a whole number from 64 to 1048576, not 0");
        row(dumpLine("'file':'dumps/m.bin','count':1,'stride':4000000000"), "to 1048576, not 4000000000");
        row(dumpLine("'file':'dumps/m.bin','count':1,'offset':1e30"), "writes[0].offset must be");
        row(dumpLine("'file':'dumps/m.bin','count':1e12"), "writes[0].count must be");
        row(header + "{'ranges':[{'model':'imp','first':0,'cuont':1}]}",
            R"(ranges[0] has no "count", but it has "cuont")");
        const QByteArray version2 = "{'format':'wadwright-trace','version':2}\n";
        const QByteArray mesh =
            version2 + "{'buffers':[{'name':'v','kind':'vertex','count':9,'attributes':[{'name':'at','count':3}]}],";
        row("{'format':'wadwright-trace','version':2,'tolerance':-1}", "tolerance must be a distance of 0 or more");
        row(version2 + "{'uploads':[{'buffer':'v','first':0,'count':1}]}",
            "uploads[0].buffer must be the name of a buffer");
        row(version2 + "{'buffers':[{'name':'v'}]}", R"(buffers[0] has no "kind")");
        row(version2 + "{'buffers':[{'name':'instances','kind':'index'}]}", "buffers[0].kind cannot change");
        row(version2 + "{'buffers':[{'name':'i','kind':'index','stride':3}]}", "stride must be 1, 2 or 4");
        row(version2 + "{'buffers':[{'name':'instances','layout':'trs','stride':36}]}",
            "stride must be a whole number from 40");
        row(version2 + "{'writes':[{'slots':[1,2],'count':3}]}", "has 2 slots for 3 matrices");
        row(version2 + "{'events':[{'op':'kill','id':1e30}]}", "id must be a signed or unsigned 64-bit integer");
        row(version2 + "{'packed_events':{'file':'dumps/m.bin','offset':4,'bytes':3}}",
            "packed_events ends in the middle of an event");
        row(mesh + "'writes':[{'buffer':'v','first':0,'values':[1,2]}]}", "must have 3 numbers for each vertex");
        row(mesh + "'writes':[{'buffer':'v','first':0,'hex':'0g0000000000000000000000'}]}",
            "hex must be hexadecimal digits");
        row(mesh + "'ranges':[{'indices':{'buffer':'v','first':0,'count':3}}]}",
            R"(needs a buffer of the kind "index")");
        row(header + "{'count':16000000,'writes':[{'first':15000000,'file':'dumps/m.bin','count':1}]}",
            "line 2: a write reaches slot 15000000, but the trace has contained only 1 matrices");
        row("{'format':'wadwright-trace','version':1,'map':7}", "line 1: map must be a string");
        row(dumpLine("'file':'gone.bin','count':1"), "gone.bin: cannot read it");
        row(dumpLine("'file':'dumps','count':1"), "dumps: cannot read it");
    }
    void errorsNameTheLineAndTheCause() {
        QFETCH(const QByteArray, text);
        QFETCH(const QByteArray, cause);
        VERIFY_ERROR(read(text), cause.constData());
    }

    void readsDumpsWithOffsetStrideAndOrder() {
        const auto matricesOf = [](const QByteArray& keys) {
            return read(dumpLine(keys)).value().frames.at(0).writes.at(0).matrices;
        };
        QVERIFY(matricesOf("'file':'dumps/m.bin','count':2").at(1)[3] == glm::vec4(28, 29, 30, 31));
        QVERIFY(matricesOf("'file':'dumps\\\\m.bin','count':2,'offset':16,'stride':80").at(1)[3] ==
                glm::vec4(36, 37, 38, 39));
        QVERIFY(matricesOf("'file':'dumps/m.bin','count':1,'order':'row'").at(0)[3] == glm::vec4(3, 7, 11, 15));
        VERIFY_OK(read(dumpLine("'file':'gone.bin','count':1"), TraceParts::Events));
    }

    void aDumpMayNotLeaveTheFolder() {
        const QString outside = scratchPath("outside.bin");
        for (const QByteArray& name : QByteArrayList{"../outside.bin", "dumps/../../outside.bin", outside.toUtf8()})
            VERIFY_ERROR(read(dumpLine("'count':1,'file':'" + name + "'")), "must be in the trace's folder");
        QVERIFY(QFile::link(outside, scratchPath("traces/link.bin")));
        VERIFY_ERROR(read(dumpLine("'count':1,'file':'link.bin'")), "outside the trace's folder");
    }

    void readsBackWhatTheWriterWrites() {
        const std::vector<std::string> models{"a \"b\"\\\n\xC3\xA9"};
        glm::mat4 matrix(0.1F);
        matrix[3] = {1e-30F, -16777215.0F, 1.0F / 3, -INFINITY};
        const FrameRecord frame{-3,
                                {{EventKind::Spawn, -5, {0.1F, 2, 3}, 0, InstanceKind::Skinned},
                                 {EventKind::Move, -5, {4, 5, 6}},
                                 {EventKind::Kill, -5},
                                 {EventKind::Room}},
                                6,
                                {{4, {matrix, glm::mat4(NAN)}}},
                                {{{.run = {4, 2}}}}};
        const auto trace = read(QByteArray::fromStdString(
            traceLineOf({Box3{{-1, -2, -3}, {1, 2, 3}}, UpAxis::Y, "E1\"M1"}) + TraceWriter().lineOf(frame, models)));
        VERIFY_OK(trace);
        QVERIFY(trace->header.up == UpAxis::Y && trace->header.bounds->low == glm::vec3(-1, -2, -3) &&
                trace->models == models);
        QCOMPARE(trace->header.map, "E1\"M1");
        const FrameRecord& back = trace->frames.at(0);
        QVERIFY(back.number == -3 && back.events == frame.events && back.count == 6U &&
                back.draws->at(0).instances == (ElementRange{0, 4, 2}));
        QVERIFY(back.writes.at(0).first == 4 && back.writes[0].matrices.at(0) == matrix &&
                std::isnan(back.writes[0].matrices.at(1)[0][0]));
    }
};

WADWRIGHT_TEST(ReaderTest);

} // namespace wadwright::test

#include "reader_test.moc"
