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
    target_link_libraries(${name} PRIVATE
        sg_options toml_parser fmt::fmt SQLiteCpp PkgConfig::sodium PkgConfig::utf8proc -fsanitize=fuzzer)
    add_dependencies(fuzzers ${name})
endforeach()
