#include "core/base/error.h"

namespace wadwright {

std::unexpected<Error> failIn(std::string_view place, const Error& error) {
    return std::unexpected(Error{std::string(place) + ": " + error.message});
}

} // namespace wadwright
