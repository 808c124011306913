// One of our programs as a child process. Every wait is bounded, and throws when it runs out.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "support/headless.hpp"
#include "support/scratch_folder.hpp"

namespace sg {

using Arguments = std::vector<std::string>;

struct Ending {
    int status = 0;   // as a shell gives it: 128 and the signal, if killed
    std::string out;  // what had not been read
    std::string err;
};

// Where the build put the programs.
std::filesystem::path beside_tests(const std::string& name);

class Child {
public:
    // It gets the headless environment and a home of its own, and then `changes`.
    Child(const std::string& program, Arguments arguments, Environment changes = {});
    Child(const Child&) = delete;
    ~Child();

    void write_line(const std::string& line) const;
    // None once its output has ended.
    std::optional<std::string> read_line();
    // Whether `read_line` would return without waiting for the program.
    bool has_output() const;
    std::string errors() const { return home_.read("stderr"); }

    pid_t pid() const { return pid_; }
    Ending finish();
    Ending kill();

private:
    bool read_more();

    ScratchFolder home_;
    pid_t pid_ = 0;
    int socket_ = -1;  // its standard input and output
    std::string unread_;
};

}  // namespace sg
