# Writes the menu entry for CMAKE_INSTALL_PREFIX to the file ENTRY.
# The desktop's PATH has the system's folders, but may lack any other, so there the entry names the program's path.
set(command second-guess)
if(NOT CMAKE_INSTALL_PREFIX MATCHES "/usr(/local)?/?$")
    get_filename_component(command "${CMAKE_INSTALL_PREFIX}/bin/second-guess" ABSOLUTE)
    # The Desktop Entry Specification escapes twice: once inside a quoted argument, and once as a string value.
    string(REGEX REPLACE [[(["`$\])]] [[\\\1]] command "${command}")
    string(REPLACE [[\]] [[\\]] command "${command}")
    string(REPLACE % %% command "\"${command}\"")
endif()
configure_file("${CMAKE_CURRENT_LIST_DIR}/second-guess.desktop.in" "${ENTRY}" @ONLY)
