# Most of a file's compile time goes to parsing the standard library and Qt, so their headers are precompiled in three
# sets: standard, gui and widgets. Files must still include what they use, because the debug preset builds without them.
function(wadwright_header_set name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;USES")
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/headers/${name}.cpp CONTENT "")
    add_library(wadwright_headers_${name} OBJECT ${PROJECT_BINARY_DIR}/headers/${name}.cpp)
    wadwright_target_defaults(wadwright_headers_${name})
    target_link_libraries(wadwright_headers_${name} PRIVATE glm::glm ${arg_USES})
    target_precompile_headers(wadwright_headers_${name} PRIVATE ${arg_HEADERS})
endfunction()

set(standard <algorithm> <array> <deque> <expected> <format> <functional> <map> <memory> <optional> <random> <ranges>
             <set> <span> <string> <unordered_map> <variant> <vector> <glm/glm.hpp>)
set(gui ${standard} <QColor> <QDir> <QImage> <QTimer>)
set(widgets ${gui} <QApplication> <QLabel> <QMainWindow> <QMouseEvent> <QPainter>)
wadwright_header_set(standard HEADERS ${standard})
wadwright_header_set(gui HEADERS ${gui} USES Qt6::Gui)
wadwright_header_set(widgets HEADERS ${widgets} USES Qt6::Widgets)
if(WADWRIGHT_TESTS)
    # Qt Test defines macros with each folder's absolute path. They are removed so that all test folders can share this
    # header set, and all clones can share one compiler cache.
    set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
    wadwright_header_set(test HEADERS ${widgets} <QTest> USES Qt6::Widgets Qt6::Test)
    # Tests run once, and optimising them would take longer than it saves.
    target_compile_options(wadwright_headers_test PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
endif()
