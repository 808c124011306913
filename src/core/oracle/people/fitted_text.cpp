#include "core/oracle/people/fitted_text.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

namespace sg::prediction {

std::string_view shipped_people_text() {
    return
#include "core/oracle/people.txt.inc"
        ;
}

std::string_view shipped_percentiles_text() {
    return
#include "core/oracle/percentiles.txt.inc"
        ;
}

FittedRows::FittedRows(std::string_view text) {
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        const std::size_t gap = line.find(' ');
        if (!line.starts_with('#') && gap != std::string_view::npos)
            rows_[line.substr(0, gap)] = line.substr(gap);
    }
}

void FittedRows::read(const std::string& name, std::span<float> numbers) const {
    const auto fault = [&] {
        return std::invalid_argument("the Oracle's fitted row '" + name + "' needs " +
                                     std::to_string(numbers.size()) + " numbers; run second-guess-lab fit");
    };
    const auto row = rows_.find(name);
    if (row == rows_.end()) throw fault();
    // The browser's standard library has no from_chars for a float. No program of ours sets a C locale.
    const std::string text(row->second);
    const char* at = text.c_str();
    for (float& number : numbers) {
        char* after = nullptr;
        number = std::strtof(at, &after);
        if (after == at) throw fault();
        at = after;
    }
    if (*at != '\0') throw fault();
}

}  // namespace sg::prediction
