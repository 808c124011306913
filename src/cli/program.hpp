// What every program's command line does alike: --help, --version, numbers, and failing in one line.
#pragma once

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>

#include "core/digits.hpp"
#include "core/range.hpp"

namespace sg {

class CommandLine : public CLI::App {
public:
    CommandLine(const std::string& program, const std::string& about, int argc, char** argv)
        : App(about, program), argc_(argc), argv_(argv) {
        set_version_flag("--version", program + " " SG_VERSION);
    }

    // Call once the options are added. It throws for a bad argument, and for --help and --version.
    void read() { parse(argc_, argv_); }

private:
    int argc_;
    char** argv_;
};

// Always decimal. CLI11 alone would read 010 as eight.
inline void add_number(CLI::App& command, const char* name, int& value, Range limits, const char* help) {
    const std::string range = std::to_string(limits.low) + " to " + std::to_string(limits.high);
    const auto check = [=](std::string& text) {
        const std::optional<int> number = parse_whole<int>(CLI::detail::trim(text));
        if (!number || !limits.contains(*number)) return "'" + text + "' is not a whole number from " + range;
        text = std::to_string(*number);
        return std::string();
    };
    command.add_option(name, value, help)
        ->transform(CLI::Validator(check, range))
        ->type_name("N")
        ->capture_default_str();
}

// The exit status: 0, or 2 after one line on standard error if `run` throws.
inline int run_program(const char* program, const char* about, int argc, char** argv,
                       void (*run)(CommandLine&)) try {
    CommandLine line(program, about, argc, argv);
    try {
        run(line);
    } catch (const CLI::Success& help) {
        return line.exit(help);
    }
    return 0;
} catch (const std::exception& error) {
    // It may quote an argument or a path that holds a line break.
    std::string message = error.what();
    std::ranges::replace(message, '\n', ' ');
    std::cerr << program << ": " << message << '\n';
    return 2;
}

}  // namespace sg
