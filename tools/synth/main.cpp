#include <iostream>

#include "synth/command.hpp"

int main(int argc, char** argv) {
    return sg::synth::run_command({argv + 1, argv + argc}, SG_VERSION, std::cout, std::cerr);
}
