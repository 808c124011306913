# cmake -DPROGRAM=FILE -DPROJECT_VERSION=X -DTEMPLATE=FILE -DPAGE=FILE -P man_page.cmake
# Writes PAGE.gz with its options taken from the program's --help, so that the two cannot disagree.
cmake_minimum_required(VERSION 3.22)
execute_process(COMMAND ${PROGRAM} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)

string(REGEX MATCH "\n(Options|OPTIONS):\n.*" help "${help}")
string(REPLACE "\\" "\\e" help "${help}")
string(REPLACE "-" "\\-" help "${help}")
string(REGEX REPLACE "\n(Options|OPTIONS):" "\n.SH OPTIONS" help "${help}")
string(REGEX REPLACE "\n(Subcommands|SUBCOMMANDS):" "\n.SH SUBCOMMANDS" help "${help}")
# A term is indented a little. Its description follows a gap, or is far in on the next line.
string(REGEX REPLACE "\n              +" "\n" help "${help}")
string(REGEX REPLACE "\n +" "\n.TP\n" help "${help}")
string(REGEX REPLACE "  +" "\n" help "${help}")
string(REGEX REPLACE " *\n+" "\n" help "${help}")
string(STRIP "${help}" help)

configure_file(${TEMPLATE} ${PAGE} @ONLY)
execute_process(COMMAND gzip --best --no-name --force ${PAGE} COMMAND_ERROR_IS_FATAL ANY)
