# Lays out share/second-guess beside bin, where the programs look for it.
set(share ${PROJECT_BINARY_DIR}/share/second-guess)

set(copied_folders art gauntlet rules text vault)
list(TRANSFORM copied_folders APPEND /* OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE copied CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
foreach(file ${copied})
    add_custom_command(OUTPUT ${share}/${file} DEPENDS ${file} COMMENT "Copying ${file}" VERBATIM
        COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${share}/${file})
    list(APPEND outputs ${share}/${file})
endforeach()

# A file that has left the source would otherwise stay in the game.
list(TRANSFORM patterns PREPEND ${share}/)
file(GLOB_RECURSE stale ${patterns} ${share}/sound/*.wav)
list(REMOVE_ITEM stale ${outputs})
if(stale)
    file(REMOVE ${stale})
endif()

if(CMAKE_CROSSCOMPILING)
    # A synthesiser built for another platform cannot run here.
    set(SG_SOUNDS "" CACHE PATH "The sound folder of this system's own build")
    file(GLOB sounds CONFIGURE_DEPENDS ${SG_SOUNDS}/*.ogg)
    add_custom_command(OUTPUT sounds.stamp DEPENDS ${sounds} COMMENT "Copying the sounds" VERBATIM
        COMMAND ${CMAKE_COMMAND} -E make_directory ${share}/sound
        COMMAND ${CMAKE_COMMAND} -E copy ${sounds} ${share}/sound
        COMMAND ${CMAKE_COMMAND} -E touch sounds.stamp)
    list(APPEND outputs sounds.stamp)
else()
    file(GLOB scores CONFIGURE_DEPENDS sound/*.toml)
    foreach(score ${scores})
        get_filename_component(name ${score} NAME_WE)
        add_custom_command(OUTPUT ${name}.stamp DEPENDS ${score} second-guess-synth COMMENT "Synthesising ${name}" VERBATIM
            COMMAND ${CMAKE_COMMAND} -E make_directory ${share}/sound
            COMMAND second-guess-synth ${score} ${share}/sound
            COMMAND ${CMAKE_COMMAND} -E touch ${name}.stamp)
        list(APPEND outputs ${name}.stamp)
    endforeach()
endif()

add_custom_target(sg_assets ALL DEPENDS ${outputs})

if(NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(packaging)
endif()
