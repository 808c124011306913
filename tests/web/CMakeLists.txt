# The lab's replay of a recorded run, linked with the very libraries that the browser game has.
set(lab ${PROJECT_SOURCE_DIR}/tools/lab)
add_executable(replay-run replay_run.cpp ${lab}/arguments.cpp ${lab}/gauntlet/content_arguments.cpp
    ${lab}/gauntlet/recorded_run.cpp)
target_include_directories(replay-run PRIVATE ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(replay-run PRIVATE sg_store fmt::fmt PkgConfig::utf8proc)
set_target_properties(replay-run PROPERTIES SUFFIX .mjs)
target_link_options(replay-run PRIVATE -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain,FS)
