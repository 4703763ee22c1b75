wadwright_module(base standard USES glm::glm)
target_compile_features(wadwright_base PUBLIC cxx_std_23)

# The next three libraries depend only on GLM, so that an engine can link them.
wadwright_module(buffer standard USES wadwright::base)
wadwright_module(batch standard USES wadwright::buffer)
find_package(Threads REQUIRED)
wadwright_module(instance standard USES wadwright::buffer Threads::Threads)
set(WADWRIGHT_LIBRARIES base buffer batch instance PARENT_SCOPE)

# The header is copied so that the other headers in its folder stay off an engine's include path.
configure_file(trace/wadwright_trace.h recorder/wadwright_trace.h COPYONLY)
add_library(wadwright_recorder INTERFACE)
add_library(wadwright::recorder ALIAS wadwright_recorder)
target_include_directories(wadwright_recorder INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/recorder>)
if(NOT WADWRIGHT_EDITOR)
    return()
endif()

# The libraries in this group do not use Qt either.
wadwright_module(json standard USES wadwright::base)
target_include_directories(wadwright_json SYSTEM PUBLIC ${WADWRIGHT_RAPIDJSON_INCLUDE_DIR})
wadwright_module(game standard USES wadwright::base)
wadwright_module(map standard USES wadwright::game)
wadwright_module(geometry standard USES wadwright::map wadwright::batch)
target_include_directories(wadwright_geometry SYSTEM PRIVATE ${WADWRIGHT_BOOST_INCLUDE_DIR})
wadwright_module(edit standard USES wadwright::geometry)
wadwright_module(sim standard USES wadwright::geometry wadwright::instance)
wadwright_module(check standard USES wadwright::edit wadwright::sim)
wadwright_module(trace standard USES wadwright::instance wadwright::json)

wadwright_module(inspect standard USES wadwright::edit wadwright::trace)

wadwright_module(worker standard USES wadwright::base Qt6::Core Threads::Threads)
wadwright_module(archive standard USES wadwright::libzip wadwright::map Qt6::Core)
target_include_directories(wadwright_archive SYSTEM PRIVATE ${WADWRIGHT_ZIP_INCLUDE_DIR})
wadwright_module(nodes standard USES wadwright::archive)
wadwright_module(save standard USES wadwright::nodes)
wadwright_module(recovery standard USES wadwright::archive)
wadwright_module(definitions standard USES wadwright::archive)
wadwright_module(game_tables standard USES wadwright::game wadwright::json wadwright::resources Qt6::Core)
wadwright_module(search standard USES wadwright::game_tables)
wadwright_module(texture gui USES wadwright::batch wadwright::definitions Qt6::Gui)
wadwright_module(mesh gui USES wadwright::archive wadwright::buffer wadwright::json wadwright::worker assimp::assimp
                               Qt6::Gui)

wadwright_module(project gui USES wadwright::check wadwright::game_tables wadwright::mesh wadwright::save
                                  wadwright::texture)
wadwright_module(play gui USES wadwright::project)
wadwright_module(scene gui USES wadwright::inspect wadwright::project)
wadwright_module(export gui USES wadwright::scene)

# These two have signals.
set(CMAKE_AUTOMOC ON)
wadwright_module(background gui USES wadwright::base Qt6::Gui)
wadwright_module(session gui USES wadwright::background wadwright::recovery wadwright::scene)
