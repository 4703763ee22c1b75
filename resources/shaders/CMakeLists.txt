add_library(wadwright_shaders STATIC)
add_library(wadwright::shaders ALIAS wadwright_shaders)
target_link_libraries(wadwright_shaders PUBLIC Qt6::Core)

# wadwright_shader(SOURCE [DEFINE...]) compiles one variant: level.frag with MASKED is :/shaders/level.frag.MASKED.qsb.
# qt_add_shaders is not used because it would not notice a change to an included file.
file(GLOB includes CONFIGURE_DEPENDS *.glsl)
set(compiled)
function(wadwright_shader source)
    list(JOIN ARGV . name)
    list(TRANSFORM ARGN PREPEND -D OUTPUT_VARIABLE defines)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.qsb)
    add_custom_command(
        OUTPUT ${output}
        COMMAND Qt6::qsb --glsl 330,300es --hlsl 50 --msl 12 ${defines} -o ${output} ${CMAKE_CURRENT_SOURCE_DIR}/${source}
        DEPENDS ${source} ${includes}
        VERBATIM)
    set(compiled ${compiled} ${output} PARENT_SCOPE)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.vert *.frag)
foreach(source IN LISTS sources)
    wadwright_shader(${source})
endforeach()
wadwright_shader(level.vert SKY)
wadwright_shader(level.vert COLOURED)
wadwright_shader(sprite.vert COLOURED)
foreach(options "" SMOOTH PALETTE "SMOOTH;PALETTE")
    if(options)
        wadwright_shader(level.frag ${options})
    endif()
    wadwright_shader(level.frag MASKED ${options})
    foreach(blend "" MASKED TRANSLUCENT)
        wadwright_shader(level.frag ${blend} ${options} COLOURED)
    endforeach()
endforeach()
wadwright_shader(sky.frag SMOOTH)
wadwright_shader(model.vert SKINNED)

qt_add_resources(wadwright_shaders shaders PREFIX /shaders BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
