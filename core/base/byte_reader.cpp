#include "core/base/byte_reader.h"

namespace wadwright {

std::string ByteReader::name(std::size_t width) {
    std::string text;
    for (const unsigned byte : take(width)) {
        if (byte == 0)
            break;
        if (byte < 0x80) {
            text += static_cast<char>(byte);
        } else {
            text += static_cast<char>(0xC0 | (byte >> 6));
            text += static_cast<char>(0x80 | (byte & 0x3F));
        }
    }
    return text;
}

} // namespace wadwright
