#include "tests/support/trace_text.h"

#include "tests/support/files.h"

namespace wadwright::test {

QString writeTrace(const QStringList& frames, const QString& header, const QString& name) {
    QString text = "{'format':'wadwright-trace','version':2" + (header.isEmpty() ? header : ',' + header) + "}\n";
    for (const QString& frame : frames)
        text += '{' + frame + "}\n";
    return writeScratch(name, text.replace('\'', '"').toUtf8());
}

Result<TraceReport> inspectText(const QStringList& frames, const QString& header, const InspectOptions& options) {
    return inspectTrace(writeTrace(frames, header).toStdU16String(), options);
}

QString faultsIn(const QStringList& frames, const QString& header, const InspectOptions& options) {
    const auto report = inspectText(frames, header, options);
    if (!report)
        return QString::fromStdString(report.error().message);
    QStringList faults;
    for (const Fault& fault : report->faults)
        faults << QString("%1 %2").arg(fault.frame).arg(QString::fromUtf8(nameOf(fault.kind)));
    for (const std::string& warning : report->warnings)
        faults << QString::fromStdString(warning);
    return faults.join(", ");
}

QString matrixText(double x, double scale) {
    return QString("[%1,0,0,0,0,%1,0,0,0,0,%1,0,%2,0,0,1]").arg(scale).arg(x, 0, 'g', 9);
}

QString spawnText(int id, const QString& model, double x, const QString& more) {
    return QString("{'op':'spawn','id':%1,'model':'%2','kind':'%3','at':[%4,0,0]%5}")
        .arg(QString::number(id), model, model == "imp" ? "skinned" : "static", QString::number(x), more);
}

QString threeEntities() {
    return QString("'events':[%1,%2,%3],'count':3,'writes':[{'first':0,'matrices':[%4,%5,%6]}]")
        .arg(spawnText(1, "imp", 10), spawnText(2, "imp", 20), spawnText(3, "crate", 30), matrixText(10),
             matrixText(20), matrixText(30));
}

QString threeEntitiesDrawn() {
    return "'ranges':[{'model':'imp','first':0,'count':2},{'model':'crate','first':2,'count':1}]";
}

QStringList meshEngineFrames() {
    const QString imps = "{'model':'imp','first':0,'count':2,'vertices':{'buffer':'mesh','first':3,'count':3},"
                         "'indices':{'buffer':'faces','first':3,'count':3},'gpu_ms':0.25,'source':'draw.c:7',"
                         "'joints':{'buffer':'bones','count':2,'firsts':[0,2]}}";
    const QString rock = "{'model':'rock','vertices':{'buffer':'mesh','first':0,'count':3},"
                         "'indices':{'buffer':'faces','first':0,'count':3},'gpu_ms':0.5}";
    return {
        "'events':[" + spawnText(1, "imp", 64) + ',' + spawnText(2, "imp", 128) +
            "],'buffers':[{'name':'instances','count':4,'staged':true},"
            "{'name':'mesh','kind':'vertex','count':12,'staged':true,"
            "'attributes':[{'name':'position','count':2},{'name':'shade','type':'u16','count':2}]},"
            "{'name':'faces','kind':'index','count':6,'stride':2},"
            "{'name':'bones','kind':'joint','count':8,'layout':'mat3x4'}],"
            "'heap':[{'op':'alloc','buffer':'mesh','id':1,'first':0,'count':3,'label':'rock.glb','source':'load.c:1'},"
            "{'op':'alloc','buffer':'mesh','id':2,'first':3,'count':3,'label':'imp.glb'},"
            "{'op':'alloc','buffer':'bones','id':1,'first':0,'count':2,'entity':1},"
            "{'op':'alloc','buffer':'bones','id':2,'first':2,'count':2,'entity':2}],"
            "'writes':[{'first':0,'matrices':[" +
            matrixText(64) + ',' + matrixText(128) +
            "],'source':'spawn.c:3'},{'buffer':'faces','first':0,'values':[0,1,2,2,1,0]},"
            "{'buffer':'mesh','first':0,'source':'load.c:2',"
            "'values':[0,0,1,2,0.5,8,3,4,1,1,5,6,2,2,0,0,3,3,0,0,4,4,0,0]},"
            "{'buffer':'bones','first':0,'count':4}],"
            "'uploads':[{'first':0,'count':2},{'buffer':'mesh','first':0,'count':6,'source':'load.c:3'}],"
            "'ranges':[" +
            rock + ',' + imps + ']',
        "'events':[{'op':'move','id':1,'at':[80,0,0]}],'writes':[{'first':0,'source':'move.c:9','matrices':[" +
            matrixText(80) + "]}],'uploads':[{'first':0,'count':2}]",
        "'heap':[{'op':'free','buffer':'mesh','id':1,'source':'evict.c:5'}]",
        "",
        "'ranges':[" + imps + ']',
        "'events':[{'op':'kill','id':2,'source':'die.c:4'}]"};
}

} // namespace wadwright::test
