#include "core/definitions/dehacked.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <array>
#include <charconv>

namespace wadwright {
namespace {

/// The thing type of each "Thing" block, starting at block 1. The blocks after 137 are those of Boom and later ports.
constexpr std::array stockThingTypes{
    -1,   3004, 9,    64,   -1,   66,   -1,   -1,   67,   -1,   65,   3001, 3002, 58,   3005, 3003, -1,   69,   3006,
    7,    68,   16,   71,   84,   72,   88,   89,   87,   -1,   -1,   2035, -1,   -1,   -1,   -1,   -1,   -1,   -1,
    -1,   -1,   -1,   14,   -1,   2018, 2019, 2014, 2015, 5,    13,   6,    39,   38,   40,   2011, 2012, 2013, 2022,
    2023, 2024, 2025, 2026, 2045, 83,   2007, 2048, 2010, 2046, 2047, 17,   2008, 2049, 8,    2006, 2002, 2005, 2003,
    2004, 2001, 82,   85,   86,   2028, 30,   31,   32,   33,   37,   36,   41,   42,   43,   44,   45,   46,   55,
    56,   57,   47,   48,   34,   35,   49,   50,   51,   52,   53,   59,   60,   61,   62,   63,   22,   15,   18,
    21,   23,   20,   19,   10,   12,   28,   24,   27,   29,   25,   26,   54,   70,   73,   74,   75,   76,   77,
    78,   79,   80,   81,   5001, 5002, 888,  -1,   -1,   2016, 2017, 14164};

QByteArray takeChars(QByteArrayView& rest, qsizetype count) {
    const QByteArrayView taken = rest.first(std::min(count, rest.size()));
    rest = rest.sliced(taken.size());
    return taken.toByteArray();
}

QByteArray takeLine(QByteArrayView& rest) {
    const qsizetype end = rest.indexOf('\n');
    return takeChars(rest, end < 0 ? rest.size() : end + 1);
}

} // namespace

std::optional<int> DehackedBlock::integer(const std::string& key) const {
    const auto found = fields.find(key);
    if (found == fields.end())
        return std::nullopt;
    int value = 0;
    std::from_chars(std::to_address(found->second.begin()), std::to_address(found->second.end()), value);
    return value;
}

DehackedPatch parseDehacked(std::string label, QByteArray text) {
    // "Frame 12 = Chase" is a line of the [CODEPTR] section, and does not start a block.
    static const QRegularExpression header(
        R"(^(?|(\[\w+\])|(thing|frame|pointer|sound|ammo|weapon|sprite|cheat|misc|text)\h+(\d++)(?!\h*=)\h*(\d*)))",
        QRegularExpression::CaseInsensitiveOption);
    text.replace("\r\n", "\n");
    DehackedPatch patch{.label = std::move(label), .blocks = {DehackedBlock()}};
    const QByteArray firstLine = text.left(text.indexOf('\n') < 0 ? text.size() : text.indexOf('\n'));
    patch.hasSignature = firstLine == "Patch File for DeHackEd v2.3" || firstLine == "Patch File for DeHackEd v3.0";
    bool allowsLongTexts = false;
    for (QByteArrayView rest = text; !rest.isEmpty();) {
        const QByteArray line = takeLine(rest).trimmed();
        if (line.startsWith('#')) {
            allowsLongTexts = allowsLongTexts || line.contains("*allow-long-strings*");
        } else if (const auto match = header.match(QString::fromLatin1(line)); match.hasMatch()) {
            patch.blocks.push_back({match.captured(1).toLower().toStdString(), match.captured(2).toInt()});
            if (patch.blocks.back().kind == "text")
                patch.texts.push_back({takeChars(rest, match.captured(2).toInt()).toStdString(),
                                       takeChars(rest, match.captured(3).toInt()).toStdString(), allowsLongTexts});
        } else if (const qsizetype equals = line.indexOf('='); equals > 0) {
            patch.blocks.back().fields[line.first(equals).simplified().toLower().toStdString()] =
                line.sliced(equals + 1).trimmed().toStdString();
        }
    }
    return patch;
}

std::optional<std::string> whyVanillaRejects(const DehackedPatch& patch) {
    if (!patch.hasSignature)
        return R"(does not begin with the line "Patch File for DeHackEd v3.0")";
    for (const TextReplacement& text : patch.texts) {
        // In doom.exe, a string and its terminating zero are padded to a multiple of four bytes.
        const std::size_t maxLength = text.from.size() / 4 * 4 + 3;
        if (text.to.size() > maxLength && !text.mayBeLong)
            return formatted("replaces a text of {} characters with one of {}, but there is room for only {}",
                             text.from.size(), text.to.size(), maxLength);
    }
    return std::nullopt;
}

std::optional<int> stockTypeOfThingBlock(int block) {
    if (block < 1 || block > std::ssize(stockThingTypes))
        return std::nullopt;
    const int type = stockThingTypes[static_cast<std::size_t>(block - 1)];
    return type > 0 ? std::optional(type) : std::nullopt;
}

} // namespace wadwright
