# This file is also installed, and must not depend on the policies of the project that finds the package.
cmake_policy(VERSION 3.20...3.25)
include(CheckCXXSourceCompiles)

# Adds `feature` to the caller's list `missing` unless `code` compiles as the body of a function.
function(wadwright_probe feature header code)
    string(MAKE_C_IDENTIFIER "WADWRIGHT_HAS_${feature}" result)
    check_cxx_source_compiles("#include <${header}>\n#include <vector>\nint main() { ${code}; }" ${result})
    if(NOT ${result})
        set(missing ${missing} ${feature} PARENT_SCOPE)
    endif()
endfunction()

# Stops with a message if the compiler lacks a part of C++23 that the libraries use or, with `editor`, the editor uses.
function(wadwright_check_compiler editor)
    set(CMAKE_CXX_STANDARD 23)
    set(CMAKE_CXX_STANDARD_REQUIRED OFF)
    set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
    set(CMAKE_REQUIRED_QUIET ON)
    set(missing "")
    set(list "std::vector<int> v(1)")
    wadwright_probe(std::expected expected "return std::expected<int, char>(0).value()")
    wadwright_probe(std::format format "return std::format_string<int>(\"{}\").get().empty()")
    wadwright_probe(std::to_underlying utility "enum E { e }; return std::to_underlying(e) != 0")
    wadwright_probe(std::unreachable utility "std::unreachable()")
    wadwright_probe(std::views::chunk_by ranges "${list}; return !std::views::chunk_by(v, std::ranges::less())")
    set(needs "The libraries are")
    if(editor)
        wadwright_probe(std::expected::and_then expected
                        "using E = std::expected<void, int>; return !E().and_then([] { return E(); })")
        wadwright_probe(std::ranges::contains algorithm "${list}; return std::ranges::contains(v, 1)")
        wadwright_probe(std::ranges::to ranges "${list}; return std::ranges::to<std::vector<long>>(v).empty()")
        wadwright_probe(std::vector::append_range vector "${list}; std::vector<long>().append_range(v)")
        set(needs "The editor is")
    endif()
    if(missing)
        list(JOIN missing ", " missing)
        message(FATAL_ERROR "The C++ compiler (${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}) or its standard "
                            "library is too old for Wadwright. It lacks these parts of C++23: ${missing}.\n"
                            "${needs} tested with GCC 15. Set CMAKE_CXX_COMPILER to a newer compiler, in a new build "
                            "folder. The recorder, wadwright_trace.h, needs only C99 or C++11.")
    endif()
endfunction()

# Checks the compiler if a target in the folder, or below it, links one of the C++ libraries. A project that links only
# the recorder may use any compiler.
function(wadwright_check_compiler_if_linked folder)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(own ${target} LINK_LIBRARIES)
        get_target_property(passed_on ${target} INTERFACE_LINK_LIBRARIES)
        if("${own};${passed_on}" MATCHES "wadwright::(base|buffer|batch|instance)")
            wadwright_check_compiler(OFF)
            return()
        endif()
    endforeach()
    get_directory_property(subfolders DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(subfolder IN LISTS subfolders)
        wadwright_check_compiler_if_linked(${subfolder})
    endforeach()
endfunction()
