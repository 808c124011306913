# One libFuzzer program for each *_fuzz.cpp.
set(fuzzed_libraries sg_net sg_store toml_parser)

if(SG_SANITIZE)
    # The tests share these libraries, so add only the cheapest coverage that can guide a fuzzer.
    foreach(library ${fuzzed_libraries})
        target_compile_options(${library} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    endforeach()
endif()

add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_compile_options(${name} PRIVATE -fsanitize=fuzzer-no-link)
    target_link_libraries(${name} PRIVATE ${fuzzed_libraries} -fsanitize=fuzzer)
    add_dependencies(fuzzers ${name})
endforeach()
