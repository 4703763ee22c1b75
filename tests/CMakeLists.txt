set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

function(wadwright_test_defaults target)
    wadwright_target_defaults(${target})
    target_precompile_headers(${target} REUSE_FROM wadwright_headers_test)
    target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:wadwright_headers_test,COMPILE_OPTIONS>)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${sources})
wadwright_test_defaults(test_support)
target_link_libraries(test_support PUBLIC wadwright::scene Qt6::Test Qt6::Widgets)

# wadwright_tests(FOLDER target...) makes one program of FOLDER's sources, and a CTest test of each *_test.cpp.
function(wadwright_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    wadwright_test_defaults(${folder}_tests)
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        string(REGEX REPLACE "_test\\.cpp$" "" name ${source})
        add_test(NAME ${name} COMMAND ${folder}_tests ${stem})
        if(folder STREQUAL "gui")
            # One window at a time has the pointer and the keyboard.
            set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
        endif()
    endforeach()
endfunction()

wadwright_tests(core wadwright::export)
wadwright_tests(render wadwright::render)
wadwright_tests(gui wadwright::window)
wadwright_tests(cli)
add_dependencies(cli_tests wadwright)
target_compile_definitions(cli_tests PRIVATE WADWRIGHT_PROGRAM="$<TARGET_FILE:wadwright>")

find_package(Python3 3.11 COMPONENTS Interpreter)
if(Python3_FOUND)
    add_test(NAME demo/regenerate
             COMMAND ${CMAKE_COMMAND} -DPYTHON=${Python3_EXECUTABLE} -DDEMO=${PROJECT_SOURCE_DIR}/resources/demo
                     -DOUT=${CMAKE_CURRENT_BINARY_DIR}/demo -P ${CMAKE_CURRENT_SOURCE_DIR}/demo_is_generated.cmake)
endif()
