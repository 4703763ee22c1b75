#include "core/json/json_parser.h"

#include "core/base/text.h"

#include <rapidjson/error/en.h>

namespace wadwright {

std::string describeJsonError(rapidjson::ParseErrorCode code) {
    if (code == rapidjson::kParseErrorTermination)
        return "values are nested too deeply";
    // RapidJSON's messages are sentences, and ours are parts of a longer message.
    const std::string_view sentence = rapidjson::GetParseError_En(code);
    return lowerCased(sentence.substr(0, 1)).append(sentence.substr(1, sentence.size() - 2));
}

} // namespace wadwright
