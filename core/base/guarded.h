#pragma once

#include "core/base/error.h"

#include <type_traits>

namespace wadwright {

/// What to tell the user of the exception that is being handled.
[[nodiscard]] Error errorOfCurrentException();

template <class Value>
struct AsResult {
    using Type = Result<Value>;
};
template <class Value>
struct AsResult<Result<Value>> {
    using Type = Result<Value>;
};

/// Calls `work`, and turns any exception, such as `std::bad_alloc`, into an error. A `Result` is passed on as it is.
/// All work on another thread goes through this, since an exception that leaves a thread ends the program.
template <class Work>
[[nodiscard]] typename AsResult<std::invoke_result_t<const Work&>>::Type guarded(const Work& work) {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<const Work&>>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (...) {
        return std::unexpected(errorOfCurrentException());
    }
}

} // namespace wadwright
