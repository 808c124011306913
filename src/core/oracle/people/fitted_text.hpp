// Parses the files in assets/oracle: one named row of numbers per line, and comments that start with '#'.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

namespace sg::prediction {

// These two return the text of the files, which are compiled in because core does no I/O.
std::string_view shipped_people_text();
std::string_view shipped_percentiles_text();

// Holds string_views into the text, so the text must outlive this object.
class FittedRows {
public:
    explicit FittedRows(std::string_view text);

    // Fills `numbers` from the named row. Throws std::invalid_argument if the row has a different length.
    void read(const std::string& name, std::span<float> numbers) const;

private:
    std::map<std::string_view, std::string_view> rows_;
};

}  // namespace sg::prediction
