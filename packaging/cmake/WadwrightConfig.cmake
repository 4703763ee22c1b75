include(CMakeFindDependencyMacro)
if(NOT TARGET glm::glm)
    find_dependency(glm)
endif()
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/WadwrightTargets.cmake)

# The check waits until the project has defined its targets.
if(CMAKE_CXX_COMPILER_LOADED)
    include(${CMAKE_CURRENT_LIST_DIR}/CompilerCheck.cmake)
    cmake_language(DEFER CALL wadwright_check_compiler_if_linked ${CMAKE_CURRENT_SOURCE_DIR})
endif()
