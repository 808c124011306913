file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(sg_vision STATIC ${sources})
target_link_libraries(sg_vision PUBLIC sg_options sg_engine PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
