# sg_library has added each folder here, but win32, runtime and package, to the library of its name.
sg_library(win32 win32)
target_link_libraries(sg_store PRIVATE sg_win32)
target_link_libraries(sg_lab PRIVATE sg_win32)
target_link_libraries(sg_net PRIVATE crypt32 mswsock ws2_32)
target_link_libraries(sg_platform PRIVATE iphlpapi ws2_32)
target_compile_definitions(sg_options INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
target_compile_options(sg_options INTERFACE -Wa,-mbig-obj)

# windows.h defines words such as `near` and `small` as macros, so a file that includes it is compiled alone.
file(GLOB_RECURSE sources *.cpp ${PROJECT_SOURCE_DIR}/src/net/transport/*.cpp)
set_source_files_properties(${sources} TARGET_DIRECTORY sg_store sg_lab sg_vision
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Unoptimised, its templates have more names than an object file can hold.
target_compile_options(second-guess PRIVATE -O1)

# utf8_paths.cpp says why.
set(widen _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
add_library(sg_runtime OBJECT runtime/utf8_paths.cpp)
target_link_options(sg_runtime INTERFACE LINKER:--wrap=${widen} LINKER:--defsym=__wrap_${widen}=sg_widen_utf8)
foreach(program second-guess second-guess-lab draw-svg)
    target_link_libraries(${program} PRIVATE sg_runtime sg_resources)
endforeach()

# Neither opens a console.
set_target_properties(second-guess draw-svg PROPERTIES WIN32_EXECUTABLE ON)

add_subdirectory(package)
