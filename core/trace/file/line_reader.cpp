#include "core/trace/file/line_reader.h"

#include <algorithm>
#include <limits>

namespace wadwright {
namespace {

constexpr std::size_t excerptBytes = 4096;

} // namespace

LineReader::LineReader(const std::filesystem::path& path) : m_path(path), m_stream(path, std::ios::binary) {
    for (const int byteOrderMark : {0xEF, 0xBB, 0xBF}) {
        if (m_stream.peek() == byteOrderMark) {
            m_stream.get();
            ++m_position.bytes;
        }
    }
}

std::optional<char> LineReader::skipWhitespace() {
    int next = m_stream.peek();
    for (; next == ' ' || next == '\t' || next == '\r' || next == '\n'; next = m_stream.peek()) {
        m_position.lines += m_stream.get() == '\n' ? 1U : 0U;
        ++m_position.bytes;
    }
    return m_stream.good() ? std::optional(static_cast<char>(next)) : std::nullopt;
}

std::string_view LineReader::readLine() {
    std::getline(m_stream, m_line);
    m_lineNumber = m_position.lines + 1;
    m_lineEnded = !m_stream.eof();
    // A trailing carriage return is dropped, because inside a truncated string it would make an unfinished line look
    // malformed.
    const std::size_t length = m_line.size() - (m_line.ends_with('\r') ? 1 : 0);
    if (m_lineEnded) {
        m_line += '\n';
        ++m_position.lines;
    }
    m_position.bytes += m_line.size();
    return std::string_view(m_line).substr(0, length);
}

void LineReader::commitLine() {
    const std::size_t length = std::min(m_line.size(), excerptBytes);
    m_lastLineEnd.offset = m_position.bytes - length;
    m_lastLineEnd.bytes.assign(m_line, m_line.size() - length);
    if (m_committed.bytes == 0)
        m_firstLineEnd = m_lastLineEnd;
    m_committed = m_position;
}

bool LineReader::resume() {
    if (m_replaced)
        return false;
    m_stream = std::ifstream(m_path, std::ios::binary);
    if (!m_stream)
        return false;
    // Reading the last excerpt also positions the stream where reading continues.
    m_replaced = !stillContains(m_firstLineEnd) || !stillContains(m_lastLineEnd);
    m_position = m_committed;
    return !m_replaced;
}

bool LineReader::stillContains(const Excerpt& excerpt) {
    std::string found(excerpt.bytes.size(), '\0');
    m_stream.seekg(static_cast<std::streamoff>(excerpt.offset));
    return m_stream.read(found.data(), std::ssize(found)) && found == excerpt.bytes;
}

bool LineReader::restarted() const {
    return m_replaced &&
           std::ifstream(m_path, std::ios::binary).ignore(std::numeric_limits<std::streamsize>::max(), '\n').good();
}

std::uint64_t LineReader::size() const {
    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::file_size(m_path, error);
    return error ? 0 : bytes;
}

} // namespace wadwright
