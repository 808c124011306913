// Command-line handling shared by all the programs: --help, --version, numbers and one-line errors.
#pragma once

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>

#include "cli/process.hpp"
#include "core/digits.hpp"
#include "core/range.hpp"

namespace sg {

class CommandLine : public CLI::App {
public:
    CommandLine(const std::string& program, const std::string& about, int argc, char** argv)
        : App(about, program), argc_(argc), argv_(argv) {
        set_version_flag("--version", program + " " SG_VERSION);
    }

    // Parses the arguments. Call after adding the options. Throws for a bad argument, and also for --help and
    // --version.
    void read() { parse(argc_, argv_); }

private:
    int argc_;
    char** argv_;
};

// Adds an option that is always read as decimal. CLI11 alone would read 010 as octal.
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

// Returns the exit status: 0, or 2 after printing one line to standard error if `run` throws.
inline int run_program(const char* program, const char* about, int argc, char** argv,
                       void (*run)(CommandLine&)) try {
    prepare_process();
    CommandLine line(program, about, argc, argv);
    try {
        run(line);
    } catch (const CLI::Success& help) {
        return line.exit(help);
    }
    return 0;
} catch (const std::exception& error) {
    // Keep the message on one line, even if it quotes an argument or path with a line break.
    std::string message = error.what();
    std::ranges::replace(message, '\n', ' ');
    std::cerr << program << ": " << message << '\n';
    show_fatal_error(message);
    return 2;
}

}  // namespace sg
