#include "lab/duel/csv_rows.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <stdexcept>

#include "store/files/plain_words.hpp"

namespace sg::lab {
namespace {

constexpr std::size_t longest_row_kb = 64;
constexpr std::size_t longest_row = longest_row_kb * 1024;

// Spreadsheets pad with no-break spaces, and East Asian keyboards type full-width letters and digits. NFKC
// makes both plain. A cell that is not UTF-8 is left as it is, since it may be in a column that we ignore.
std::string clean_cell(const std::string& cell) {
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> plain(
        utf8proc_NFKC(reinterpret_cast<const utf8proc_uint8_t*>(cell.c_str())), std::free);
    return std::string(trimmed(plain ? reinterpret_cast<const char*>(plain.get()) : cell.c_str()));
}

std::size_t header_start(std::string_view text, CsvRows::HeaderTest is_header) {
    constexpr int most_title_lines = 20;
    std::size_t start = 0;
    for (int line = 0; line <= most_title_lines && start < text.size(); ++line) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        std::string row(text.substr(start, std::min(end - start, longest_row)));
        std::erase(row, '"');
        for (const char separator : {',', ';', '\t', '|'}) {
            std::vector<std::string> cells = split(row, separator);
            std::ranges::transform(cells, cells.begin(), clean_cell);
            if (is_header(cells)) return start;
        }
        start = end + 1;
    }
    return 0;
}

}  // namespace

CsvRows::CsvRows(std::string_view text, std::string file, HeaderTest is_header)
    : text_(text), file_(std::move(file)) {
    // Excel may name the separator in a first line such as "sep=;".
    if (text_.starts_with("sep=") && text_.size() > 5 && text_[5] == '\n') {
        separator_ = text_[4];
        text_.remove_prefix(6);
        next_line_ += 1;
        return;
    }
    const std::string_view titles = text_.substr(0, header_start(text_, is_header));
    next_line_ += static_cast<int>(std::ranges::count(titles, '\n'));
    text_.remove_prefix(titles.size());
    const std::string_view rest = trimmed(text_).substr(0, longest_row);
    const std::string_view header = rest.substr(0, rest.find('\n'));
    for (const char other : {';', '\t', '|'})
        if (std::ranges::count(header, other) > std::ranges::count(header, separator_)) separator_ = other;
}

std::vector<std::string> CsvRows::next() {
    while (!text_.empty()) {
        std::vector<std::string> cells = take_row();
        if (!std::ranges::all_of(cells, &std::string::empty)) return cells;
    }
    return {};
}

void CsvRows::fail(const std::string& reason) const {
    throw std::runtime_error(fmt::format("{}, line {}: {}", file_, line_, reason));
}

char CsvRows::take() {
    const char letter = text_.front();
    text_.remove_prefix(1);
    if (letter == '\n') next_line_ += 1;
    if (++row_bytes_ > longest_row)
        fail(fmt::format("the row is longer than {} KB{}", longest_row_kb,
                         next_line_ > line_ + 1 ? "; a quotation mark may be left open" : ""));
    return letter;
}

std::string CsvRows::take_quoted() {
    std::string cell;
    while (!text_.empty()) {
        const char letter = take();
        if (letter == '"' && !text_.starts_with('"')) return cell;
        cell += letter == '"' ? take() : letter;
    }
    fail("a quotation mark is never closed");
}

std::vector<std::string> CsvRows::take_row() {
    line_ = next_line_;
    row_bytes_ = 0;
    std::vector<std::string> cells(1);
    while (!text_.empty()) {
        const char letter = take();
        if (letter == '\n') break;
        if (letter == separator_)
            cells.emplace_back();
        else if (letter == '"' && trimmed(cells.back()).empty())
            cells.back() = take_quoted();
        else
            cells.back() += letter;
    }
    for (std::string& cell : cells) cell = clean_cell(cell);
    return cells;
}

}  // namespace sg::lab
