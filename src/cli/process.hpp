// How a program sits in its system: its streams, signals and limits. Each port implements it.
#pragma once

#include <string>

namespace sg {

// Called first. Afterwards, text is UTF-8 with plain line ends, and a write that the disk refuses fails.
void prepare_process();
// Makes a write to a closed pipe fail. By default it ends the program, as suits a tool in a pipeline.
void survive_closed_output();
// Shows why the program is ending, on a system where a player may have no standard error to read.
void show_fatal_error(const std::string& message);

// Raises the limit on open files to `wanted`, or as near as the system allows. Returns how many of `wanted`
// it has. Only the server needs it.
int allow_open_files(int wanted);

}  // namespace sg
