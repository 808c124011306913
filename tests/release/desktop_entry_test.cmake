# The menu entry's Exec line, for each kind of prefix.
function(expect_exec CMAKE_INSTALL_PREFIX wanted)
    include(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../assets/packaging/desktop_entry.cmake)
    file(STRINGS ${ENTRY} line REGEX ^Exec=)
    if(NOT line STREQUAL "Exec=${wanted}")
        message(FATAL_ERROR "${CMAKE_INSTALL_PREFIX} gave ${line}")
    endif()
endfunction()

expect_exec(/usr/local second-guess)
expect_exec("/home/a b/.local" [["/home/a b/.local/bin/second-guess"]])
expect_exec([[/opt/$5 "100%" `off`]] [["/opt/\\$5 \\"100%%\\" \\`off\\`/bin/second-guess"]])
