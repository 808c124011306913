// The rows of a CSV file as spreadsheets write it, each with the line that it began on.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sg::lab {

class CsvRows {
public:
    using HeaderTest = bool (*)(const std::vector<std::string>& cells);

    // Skips title lines above the first line that `is_header` accepts. `text` must outlive this object.
    // `file` is only used in error messages.
    CsvRows(std::string_view text, std::string file, HeaderTest is_header);

    // The next row that is not blank; empty at the end of the file. Throws for a row over 64 KB.
    std::vector<std::string> next();
    // Throws std::runtime_error, naming the file and the last row's line.
    [[noreturn]] void fail(const std::string& reason) const;

private:
    char take();
    std::string take_quoted();
    std::vector<std::string> take_row();

    std::string_view text_;
    std::string file_;
    char separator_ = ',';
    std::size_t row_bytes_ = 0;
    int line_ = 1;
    int next_line_ = 1;
};

}  // namespace sg::lab
