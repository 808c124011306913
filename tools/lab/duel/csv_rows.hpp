// The rows of a CSV file as spreadsheets write it, each with the line that it began on.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sg::lab {

class CsvRows {
public:
    using HeaderTest = bool (*)(const std::vector<std::string>& cells);

    // Starts at the first line that passes for a header, or else at the top. The text must outlive it, and
    // `file` only names it in messages.
    CsvRows(std::string_view text, std::string file, HeaderTest is_header);

    // The next row that holds anything; empty at the end of the file.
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
