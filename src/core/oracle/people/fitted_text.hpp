// The files of assets/oracle: one named row of numbers to a line, and comments that start with '#'.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

namespace sg::prediction {

// Compiled in, since core does no I/O.
std::string_view shipped_people_text();
std::string_view shipped_percentiles_text();

std::string write_row(const std::string& name, std::span<const float> numbers);

// Looks into the text, which must outlive it.
class FittedRows {
public:
    explicit FittedRows(std::string_view text);

    // Throws std::invalid_argument unless the row has just enough numbers to fill `numbers`.
    void read(const std::string& name, std::span<float> numbers) const;

private:
    std::map<std::string_view, std::string_view> rows_;
};

}  // namespace sg::prediction
