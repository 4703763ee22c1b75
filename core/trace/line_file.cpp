#include "core/trace/line_file.h"

#include <algorithm>
#include <limits>

namespace wadwright {
namespace {

constexpr std::size_t excerptBytes = 4096;

} // namespace

LineFile::LineFile(const std::filesystem::path& path) : m_path(path), m_stream(path, std::ios::binary) {
    for (const int byteOrderMark : {0xEF, 0xBB, 0xBF}) {
        if (m_stream.peek() == byteOrderMark) {
            m_stream.get();
            ++m_here.bytes;
        }
    }
}

std::optional<char> LineFile::skipBlanks() {
    int next = m_stream.peek();
    for (; next == ' ' || next == '\t' || next == '\r' || next == '\n'; next = m_stream.peek()) {
        m_here.lines += m_stream.get() == '\n' ? 1U : 0U;
        ++m_here.bytes;
    }
    return m_stream.good() ? std::optional(static_cast<char>(next)) : std::nullopt;
}

std::string_view LineFile::readLine() {
    std::getline(m_stream, m_line);
    m_lineNumber = m_here.lines + 1;
    m_lineEnded = !m_stream.eof();
    // Within a cut-off string, a carriage return would turn an unfinished line into a malformed one.
    const std::size_t length = m_line.size() - (m_line.ends_with('\r') ? 1 : 0);
    if (m_lineEnded) {
        m_line += '\n';
        ++m_here.lines;
    }
    m_here.bytes += m_line.size();
    return std::string_view(m_line).substr(0, length);
}

void LineFile::keep() {
    const std::size_t length = std::min(m_line.size(), excerptBytes);
    m_last.offset = m_here.bytes - length;
    m_last.bytes.assign(m_line, m_line.size() - length);
    if (m_kept.bytes == 0)
        m_first = m_last;
    m_kept = m_here;
}

bool LineFile::resume() {
    if (m_replaced)
        return false;
    m_stream = std::ifstream(m_path, std::ios::binary);
    if (!m_stream)
        return false;
    // Reading the last excerpt also leaves the stream where it is to go on.
    m_replaced = !holds(m_first) || !holds(m_last);
    m_here = m_kept;
    return !m_replaced;
}

bool LineFile::holds(const Excerpt& excerpt) {
    std::string found(excerpt.bytes.size(), '\0');
    m_stream.seekg(static_cast<std::streamoff>(excerpt.offset));
    return m_stream.read(found.data(), std::ssize(found)) && found == excerpt.bytes;
}

bool LineFile::restarted() const {
    return m_replaced &&
           std::ifstream(m_path, std::ios::binary).ignore(std::numeric_limits<std::streamsize>::max(), '\n').good();
}

std::uint64_t LineFile::size() const {
    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::file_size(m_path, error);
    return error ? 0 : bytes;
}

} // namespace wadwright
