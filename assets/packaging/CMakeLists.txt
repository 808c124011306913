# What `cmake --install` lays out, and the Debian package of it. The programs look for ../share/second-guess and
# ../lib/second-guess from where they are, so those folders are fixed and the prefix is free.
set(programs second-guess second-guess-lab second-guess-server)
install(TARGETS ${programs} DESTINATION bin)
install(TARGETS draw-svg DESTINATION lib/second-guess)

list(TRANSFORM copied_folders PREPEND ../)
install(DIRECTORY ${copied_folders} ${share}/sound DESTINATION share/second-guess)
if(SG_CAMERA)
    install(TARGETS sg_vision_module DESTINATION lib/second-guess)
    install(DIRECTORY ${share}/models DESTINATION share/second-guess)
endif()

set(metainfo game.second_guess.SecondGuess.metainfo.xml)
configure_file(${metainfo}.in ${metainfo} @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${metainfo} DESTINATION share/metainfo)
set(menu_entry ${CMAKE_CURRENT_BINARY_DIR}/second-guess.desktop)
install(CODE "set(ENTRY [[${menu_entry}]])")
install(SCRIPT desktop_entry.cmake)
install(FILES ${menu_entry} DESTINATION share/applications)
install(FILES ../art/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME second-guess.svg)

foreach(program ${programs})
    set(template ${CMAKE_CURRENT_SOURCE_DIR}/${program}.6.in)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.6)
    add_custom_command(OUTPUT ${page}.gz DEPENDS ${program} ${template} man_page.cmake VERBATIM
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DPROJECT_VERSION=${PROJECT_VERSION}
            -DTEMPLATE=${template} -DPAGE=${page} -P ${CMAKE_CURRENT_SOURCE_DIR}/man_page.cmake)
    list(APPEND pages ${page}.gz)
endforeach()
install(FILES ${pages} DESTINATION share/man/man6)

# Everything that is installed, and none of the tests.
add_custom_target(product ALL DEPENDS ${pages})

set(doc share/doc/second-guess)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${doc})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc} RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/third_party/NOTICES DESTINATION ${doc})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Second Guess authors")
set(CPACK_PACKAGE_DESCRIPTION "Duel at rock-paper-scissors, crack the Vault's number, run the Gauntlet, or
play other people on the couch or online. The package holds the game, a
command-line lab and a room server.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# dpkg-shlibdeps adds the libraries.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, fontconfig, fonts-league-spartan, fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-color-emoji")
include(CPack)
