#include "core/oracle/people/fitted_text.hpp"

#include <algorithm>
#include <charconv>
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
    const char* at = row->second.data();
    const char* const end = at + row->second.size();
    for (float& number : numbers) {
        if (at == end) throw fault();
        const std::from_chars_result parsed = std::from_chars(at + 1, end, number);
        if (parsed.ec != std::errc()) throw fault();
        at = parsed.ptr;
    }
    if (at != end) throw fault();
}

}  // namespace sg::prediction
