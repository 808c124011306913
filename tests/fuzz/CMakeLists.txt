# One libFuzzer program for each file. Each is built from only the code that it reaches: rule sets and matches, and
# the files under src that lines such as `// Sources: net/*.cpp core/rng.cpp` in it name.
add_custom_target(fuzzers)
file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(fuzzer ${fuzzers})
    get_filename_component(name ${fuzzer} NAME_WE)
    file(STRINGS ${fuzzer} patterns REGEX "^// Sources: ")
    string(REGEX MATCHALL "[^ ;]+\\.cpp" patterns "core/duel/rule_set.cpp core/duel/match.cpp ${patterns}")
    list(TRANSFORM patterns PREPEND ${PROJECT_SOURCE_DIR}/src/)
    file(GLOB sources ${patterns})

    add_executable(${name} ${fuzzer} ${sources})
    target_include_directories(${name} PRIVATE ${PROJECT_BINARY_DIR}/src/generated)
    # Without its library toml++ is compiled from its headers, so the fuzzer sees into it and its assertions are on.
    target_include_directories(${name} SYSTEM PRIVATE ${toml_INCLUDE_DIRS})
    target_link_libraries(${name} PRIVATE sg_options PkgConfig::sodium -fsanitize=fuzzer)
    add_dependencies(fuzzers ${name})
endforeach()
