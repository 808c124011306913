# sg_library has added each folder here to the library of its name. Emscripten's C library is POSIX enough for these.
target_sources(sg_store PRIVATE ../linux/store/system_files.cpp)
target_sources(sg_text PRIVATE ../linux/text/system_locale.cpp)
target_sources(sg_app PRIVATE ${PROJECT_SOURCE_DIR}/tools/svg/whiten.cpp)
target_include_directories(sg_app PRIVATE ${PROJECT_SOURCE_DIR}/tools)

# Leaves out the files of a library that this port replaces.
function(sg_leave_out target pattern)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources EXCLUDE REGEX "${pattern}")
    set_target_properties(${target} PROPERTIES SOURCES "${sources}")
endfunction()
sg_leave_out(sg_net "/src/net/transport/")
sg_leave_out(sg_vision "/src/vision/")

# Emscripten's libc++ still calls std::jthread and std::stop_token experimental.
target_compile_definitions(sg_options INTERFACE _LIBCPP_ENABLE_EXPERIMENTAL)
target_link_options(sg_options INTERFACE -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sENVIRONMENT=web -sEXPORT_ES6)

# Most of the program is here, and little of a frame's time.
foreach(target sg_session sg_scenes sg_overlay sg_app)
    target_compile_options(${target} PRIVATE -Oz)
endforeach()

set_target_properties(second-guess PROPERTIES SUFFIX .mjs)
target_link_options(second-guess PRIVATE -lembind -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain,FS,ENV,createContext)

include(fonts.cmake)

set(site ${PROJECT_SOURCE_DIR}/build/web)
add_custom_target(site ALL COMMENT "Laying out ${site}" VERBATIM
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILT=${PROJECT_BINARY_DIR} -DSITE=${site}
        -DEMSCRIPTEN=${EMSCRIPTEN_ROOT_PATH} -P ${CMAKE_CURRENT_SOURCE_DIR}/site.cmake)
add_dependencies(site second-guess sg_fonts)

add_subdirectory(${PROJECT_SOURCE_DIR}/tests/web tests EXCLUDE_FROM_ALL)
