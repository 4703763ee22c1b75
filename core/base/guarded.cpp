#include "core/base/guarded.h"

#include <exception>
#include <new>

#ifdef __cpp_exceptions

namespace wadwright {

Error errorOfCurrentException() {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        // This string is short enough to need no allocation.
        return {"out of memory"};
    } catch (const std::exception& exception) {
        return {formatted("internal error ({})", std::string_view(exception.what()))};
    } catch (...) {
        return {"internal error"};
    }
}

} // namespace wadwright

#endif
