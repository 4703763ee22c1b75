wadwright_module(base USES glm::glm)

# These three need nothing but GLM, so that an engine can link them.
wadwright_module(buffer USES wadwright::base)
wadwright_module(batch USES wadwright::buffer)
wadwright_module(instance USES wadwright::buffer)

# No Qt in these either.
wadwright_module(map USES wadwright::base)
wadwright_module(geometry USES wadwright::map wadwright::batch)
target_include_directories(wadwright_geometry SYSTEM PRIVATE ${WADWRIGHT_BOOST_INCLUDE_DIR})
wadwright_module(sim USES wadwright::map wadwright::instance)
wadwright_module(trace USES wadwright::batch wadwright::instance)

wadwright_module(archive USES wadwright::map Qt6::Core)
wadwright_module(game USES wadwright::base wadwright::resources Qt6::Core)
wadwright_module(texture USES wadwright::archive wadwright::batch Qt6::Gui)
wadwright_module(mesh USES wadwright::buffer assimp::assimp Qt6::Gui)

wadwright_module(scene USES wadwright::game wadwright::geometry wadwright::mesh wadwright::sim wadwright::texture
                            wadwright::trace)
