// The command line of second-guess-synth, and the only code here that touches files.
#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace sg::synth {

// `arguments` leave out the program's name. Returns the exit status: 0, or 2 after one line on `err`.
int run_command(const std::vector<std::string>& arguments, std::string_view version, std::ostream& out,
                std::ostream& err);

}  // namespace sg::synth
