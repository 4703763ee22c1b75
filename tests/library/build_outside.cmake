# Builds and runs the project beside this file, with Qt and Assimp out of reach. WAY is `installed` or `fetched`.
# VARIANT is empty, `no-exceptions` or `old-compiler`.
function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE ${OUT})
if(WAY STREQUAL "installed")
    run(${CMAKE_COMMAND} --install ${BUILD} --component library --prefix ${OUT}/before)
    file(RENAME ${OUT}/before ${OUT}/moved)
    set(way -DWadwright_ROOT=${OUT}/moved)
else()
    set(way -DWADWRIGHT_SOURCE=${SOURCE})
endif()
set(configure ${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR} -B ${OUT}/build -G ${GENERATOR} -C ${SETTINGS} ${way}
              -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DCMAKE_DISABLE_FIND_PACKAGE_assimp=ON --no-warn-unused-cli)

if(VARIANT STREQUAL "old-compiler")
    # An empty header hides the standard library's own.
    file(WRITE ${OUT}/old/expected "")
    execute_process(COMMAND ${configure} -DCMAKE_CXX_FLAGS=-I${OUT}/old RESULT_VARIABLE status ERROR_VARIABLE errors)
    if(status EQUAL 0 OR NOT errors MATCHES "too old.*std::expected" OR errors MATCHES "std::format")
        message(FATAL_ERROR "CMake did not name the one missing feature:\n${errors}")
    endif()
    return()
elseif(VARIANT STREQUAL "no-exceptions")
    # The program also gets a source file that includes every header of the libraries.
    file(GLOB_RECURSE headers RELATIVE ${SOURCE} ${SOURCE}/core/base/*.h ${SOURCE}/core/buffer/*.h
         ${SOURCE}/core/batch/*.h ${SOURCE}/core/instance/*.h)
    list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
    file(WRITE ${OUT}/headers.cpp "#ifdef __cpp_exceptions\n#error Exceptions are on\n#endif\n" ${headers})
    list(APPEND configure -DCMAKE_CXX_FLAGS=-fno-exceptions -DMORE_SOURCES=${OUT}/headers.cpp)
endif()
run(${configure})
run(${CMAKE_COMMAND} --build ${OUT}/build --parallel 2)
run(${OUT}/build/outside ${OUT}/trace.jsonl)
run(${PROGRAM} inspect ${OUT}/trace.jsonl)
