wadwright_module(base USES glm::glm)

# These need nothing but GLM.
wadwright_module(buffer USES wadwright::base)
wadwright_module(map USES wadwright::base)
wadwright_module(sim USES wadwright::map)

wadwright_module(game USES wadwright::base wadwright::resources Qt6::Core)
wadwright_module(mesh USES wadwright::buffer assimp::assimp Qt6::Gui)
