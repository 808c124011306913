# sg_library has added each folder here to the library of its name.
target_link_libraries(sg_vision PRIVATE ${CMAKE_DL_LIBS})
