// A mistake in a source file, with the line it is on.
#pragma once

#include <stdexcept>
#include <string>

namespace sg::synth {

class SourceError : public std::runtime_error {
public:
    SourceError(int line, const std::string& reason) : std::runtime_error(reason), line_(line) {}

    int line() const { return line_; }

private:
    int line_;
};

}  // namespace sg::synth
