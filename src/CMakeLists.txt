# Makes a file of assets a string literal, to be included as FOLDER/NAME.inc.
function(sg_embed asset folder)
    set(source ${PROJECT_SOURCE_DIR}/assets/${asset})
    get_filename_component(name ${asset} NAME)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    file(READ ${source} text)
    file(CONFIGURE OUTPUT generated/${folder}/${name}.inc CONTENT "R\"fitted(@text@)fitted\"\n" @ONLY)
endfunction()

sg_library(core core)
# Core does no I/O, so the Oracle's fitted numbers are compiled in.
sg_embed(oracle/people.txt core/oracle)
sg_embed(oracle/percentiles.txt core/oracle)
target_include_directories(sg_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

sg_library(cli cli PUBLIC CLI11::CLI11)
sg_library(text text PRIVATE fmt::fmt PkgConfig::utf8proc)
sg_library(engine engine)
sg_library(store store PUBLIC sg_core
    PRIVATE SQLiteCpp nlohmann_json::nlohmann_json fmt::fmt toml_parser PkgConfig::utf8proc Threads::Threads)
sg_embed(rules/classic.toml store)
sg_embed(text/file_errors.toml store)
target_include_directories(sg_store PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
sg_library(net net PUBLIC sg_core
    PRIVATE PkgConfig::utf8proc PkgConfig::sodium Threads::Threads)
set_source_files_properties(net/transport/websocket.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
sg_library(session session PUBLIC sg_core sg_store sg_net PRIVATE PkgConfig::sodium)
sg_library(platform platform PUBLIC sg_engine PkgConfig::sdl PkgConfig::fonts
    PRIVATE PkgConfig::pixman PkgConfig::utf8proc Threads::Threads)
add_subdirectory(vision)
sg_library(scenes scenes PUBLIC sg_session sg_engine sg_text)
sg_library(overlay overlay PUBLIC sg_session sg_engine sg_text imgui::imgui)
sg_library(app app PUBLIC sg_scenes sg_overlay sg_platform sg_vision)

sg_program(second-guess app/main.cpp sg_app)
add_dependencies(second-guess sg_assets)
