include(GoogleTest)

# The program test_NAME: every source file under tests/NAME, linked with the given libraries.
function(sg_tests name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX /feeder/)
    add_executable(test_${name} ${sources})
    target_include_directories(test_${name} PRIVATE .)
    target_compile_definitions(test_${name} PRIVATE SG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(test_${name} PRIVATE ${ARGN} GTest::gmock_main rapidcheck)
    # Optimising the tests themselves costs far more compile time than it saves.
    target_compile_options(test_${name} PRIVATE -O0)
    # The costliest start first, so that the end-to-end tests do their waiting beside the others' work.
    string(COMPARE EQUAL ${name} e2e cost)
    gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES TIMEOUT 600 COST ${cost} ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

sg_tests(core sg_core)
sg_tests(text sg_text sg_store)
sg_tests(engine sg_engine)
sg_tests(store sg_store sg_text SQLiteCpp)
sg_tests(net sg_net OpenSSL::SSL)
sg_tests(session sg_session SQLiteCpp nlohmann_json::nlohmann_json PkgConfig::sodium)
sg_tests(platform sg_platform sg_synth)
sg_tests(vision sg_vision)
if(SG_CAMERA)
    sg_tests(vision_module sg_lab PkgConfig::sdl nlohmann_json::nlohmann_json)
    # So that FFmpeg calls the simulated camera's ioctl.
    target_link_options(test_vision_module PRIVATE LINKER:--export-dynamic-symbol=ioctl)
endif()
sg_tests(scenes sg_scenes sg_platform SQLiteCpp)
sg_tests(app sg_app SQLiteCpp)
target_sources(test_app PRIVATE scenes/probe_canvas.cpp)
sg_tests(synth sg_synth)
sg_tests(lab sg_lab SQLiteCpp nlohmann_json::nlohmann_json)
target_sources(test_lab PRIVATE e2e/child.cpp)
sg_tests(e2e sg_session SQLiteCpp nlohmann_json::nlohmann_json)
sg_tests(release sg_options nlohmann_json::nlohmann_json)
target_sources(test_release PRIVATE e2e/child.cpp e2e/visit.cpp)

add_dependencies(test_session sg_assets)
add_dependencies(test_synth sg_assets)
add_dependencies(test_lab second-guess-lab)
add_dependencies(test_scenes sg_assets)
add_dependencies(test_app sg_assets)

# Preloaded into the real game, to press its keys and buttons.
add_library(input_feeder MODULE e2e/feeder/feeder.cpp)
set_target_properties(input_feeder PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
target_include_directories(input_feeder PRIVATE .)
target_link_libraries(input_feeder PRIVATE sg_options PkgConfig::sdl ${CMAKE_DL_LIBS})
add_dependencies(test_e2e second-guess second-guess-lab second-guess-server input_feeder)
add_dependencies(test_release second-guess second-guess-lab second-guess-server input_feeder)

add_test(NAME DesktopEntry.QuotesAnOddPrefix
    COMMAND ${CMAKE_COMMAND} -DENTRY=${CMAKE_CURRENT_BINARY_DIR}/entry.desktop
        -P ${CMAKE_CURRENT_SOURCE_DIR}/release/desktop_entry_test.cmake)

# Measures instead of judging, so ctest leaves it alone.
file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(second-guess-bench ${benchmarks} e2e/child.cpp)
target_include_directories(second-guess-bench PRIVATE .)
target_link_libraries(second-guess-bench PRIVATE sg_app sg_cli sg_lab SQLiteCpp benchmark::benchmark_main)
add_dependencies(second-guess-bench sg_assets second-guess-server)

# For tools/speed: these time frames in a real window.
add_library(chromium_timer MODULE pacing/chromium_timer.cpp)
set_target_properties(chromium_timer PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
target_include_directories(chromium_timer PRIVATE .)
target_link_libraries(chromium_timer PRIVATE sg_options PkgConfig::sdl ${CMAKE_DL_LIBS})
add_executable(second-guess-pacing pacing/main.cpp)
target_include_directories(second-guess-pacing PRIVATE .)
target_compile_definitions(second-guess-pacing PRIVATE SG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(second-guess-pacing PRIVATE -O0)
target_link_libraries(second-guess-pacing PRIVATE sg_app sg_cli)
add_dependencies(second-guess-pacing sg_assets chromium_timer)

# Pictures of the screens that the layout tests visit.
add_executable(second-guess-gallery gallery/main.cpp app/overlay_tour.cpp scenes/cabinet.cpp scenes/probe_canvas.cpp
    scenes/tour.cpp)
target_include_directories(second-guess-gallery PRIVATE .)
target_compile_definitions(second-guess-gallery PRIVATE SG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(second-guess-gallery PRIVATE -O0)
target_link_libraries(second-guess-gallery PRIVATE sg_app sg_cli GTest::gtest)
add_dependencies(second-guess-gallery sg_assets)

if(SG_SANITIZE)
    include(quick_sanitizers.cmake)
endif()
