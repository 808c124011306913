# Makes the sanitize and threads presets quicker to build, run and lint.

# The tests' simulations and the music synthesis run in these libraries, so optimising them saves time overall.
set(optimised sg_core sg_synth)
foreach(target ${optimised})
    target_compile_options(${target} PRIVATE -O1)
endforeach()

# Adds the target NAME, which only precompiles the given headers.
function(sg_precompile name)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    list(TRANSFORM ARGN REPLACE ".+" "<\\0>" OUTPUT_VARIABLE headers)
    target_precompile_headers(${name} PRIVATE ${headers})
endfunction()

set(standard algorithm array charconv chrono cmath deque filesystem fstream functional map memory mutex numeric
    optional random set span sstream string thread unordered_map variant vector)
sg_precompile(sg_standard_headers ${standard})
sg_precompile(sg_test_headers ${standard} gmock/gmock.h gtest/gtest.h nlohmann/json.hpp rapidcheck.h)
target_link_libraries(sg_test_headers PRIVATE GTest::gmock)

# SDL_mixer's flags define _XOPEN_SOURCE, which clashes with the precompiled headers. C++ does not need it.
get_target_property(options PkgConfig::sdl INTERFACE_COMPILE_OPTIONS)
list(FILTER options EXCLUDE REGEX _XOPEN_SOURCE)
set_target_properties(PkgConfig::sdl PROPERTIES INTERFACE_COMPILE_OPTIONS "${options}")

foreach(folder src src/vision tools tests)
    get_directory_property(targets DIRECTORY ${PROJECT_SOURCE_DIR}/${folder} BUILDSYSTEM_TARGETS)
    foreach(target ${targets})
        get_target_property(type ${target} TYPE)
        # A precompiled header needs the same -O and -fPIC flags as its user, so optimised code and modules get none.
        if(target MATCHES "^test_")
            target_precompile_headers(${target} REUSE_FROM sg_test_headers)
        elseif(type MATCHES "STATIC_LIBRARY|EXECUTABLE" AND NOT target IN_LIST optimised AND NOT target STREQUAL draw-svg)
            target_precompile_headers(${target} REUSE_FROM sg_standard_headers)
        endif()
    endforeach()
endforeach()

# Google Benchmark's macros use __COUNTER__. The flag is set on its target so that it comes after -Wpedantic.
target_compile_options(benchmark::benchmark_main INTERFACE -Wno-c2y-extensions)
