#include "lab/recorded_games.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <stdexcept>

#include "store/text_file.hpp"

namespace sg::lab {
namespace {

// Spreadsheets pad with no-break spaces, and East Asian keyboards type full-width digits.
std::string bare_cell(std::string cell) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    for (std::size_t at = 0; (at = cell.find(no_break_space, at)) != std::string::npos;)
        cell.replace(at, no_break_space.size(), " ");
    constexpr std::string_view wide_digit = "\xEF\xBC";
    for (std::size_t at = 0; (at = cell.find(wide_digit, at)) != std::string::npos; ++at) {
        const int digit = static_cast<unsigned char>(cell[at + 2]) - 0x90;
        if (digit >= 0 && digit <= 9) cell.replace(at, 3, std::to_string(digit));
    }
    return std::string(trimmed(cell));
}

// Titles and notes may stand above the header. With no likely header it is the first row, for the message.
std::size_t header_start(std::string_view text) {
    constexpr int most_title_lines = 20;
    std::size_t start = 0;
    for (int line = 0; line <= most_title_lines && start < text.size(); ++line) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        const std::string row = lowered(text.substr(start, end - start));
        for (const char separator : {',', ';', '\t', '|'}) {
            const auto names_player = [](std::string cell) {
                std::erase(cell, '"');
                return bare_cell(cell) == "player";
            };
            if (row.find("opponent") != std::string::npos &&
                std::ranges::any_of(split(row, separator), names_player))
                return start;
        }
        start = end + 1;
    }
    return 0;
}

// Hands out the rows that hold anything, and knows which line each began on.
class CsvRows {
public:
    CsvRows(std::string_view text, std::string file) : text_(text), file_(std::move(file)) {
        // Excel's own way to name the separator.
        if (text_.starts_with("sep=") && text_.size() > 5 && text_[5] == '\n') {
            separator_ = text_[4];
            text_.remove_prefix(6);
            next_line_ += 1;
            return;
        }
        for (std::size_t titles = header_start(text_); titles > 0; --titles) take();
        const std::string_view rest = trimmed(text_);
        const std::string_view header = rest.substr(0, rest.find('\n'));
        for (const char other : {';', '\t', '|'})
            if (std::ranges::count(header, other) > std::ranges::count(header, separator_))
                separator_ = other;
    }

    // Empty at the end of the file.
    std::vector<std::string> next() {
        while (!text_.empty()) {
            std::vector<std::string> cells = take_row();
            if (!std::ranges::all_of(cells, &std::string::empty)) return cells;
        }
        return {};
    }

    [[noreturn]] void fail(const std::string& reason) const {
        throw std::runtime_error(fmt::format("{}, line {}: {}", file_, line_, reason));
    }

private:
    char take() {
        const char letter = text_.front();
        text_.remove_prefix(1);
        if (letter == '\n') next_line_ += 1;
        return letter;
    }

    std::string take_quoted() {
        std::string cell;
        while (!text_.empty()) {
            const char letter = take();
            if (letter == '"' && !text_.starts_with('"')) return cell;
            cell += letter == '"' ? take() : letter;
        }
        fail("a quotation mark is never closed");
    }

    std::vector<std::string> take_row() {
        line_ = next_line_;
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
        for (std::string& cell : cells) cell = bare_cell(std::move(cell));
        return cells;
    }

    std::string_view text_;
    std::string file_;
    char separator_ = ',';
    int line_ = 1;
    int next_line_ = 1;
};

// A cell as a one-line message can show it.
std::string shown_cell(std::string_view cell) {
    constexpr std::size_t longest = 24;
    std::string text(cell.substr(0, longest));
    std::ranges::replace_if(text, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return "'" + text + (cell.size() > longest ? "...'" : "'");
}

class RecordingReader {
public:
    RecordingReader(std::string_view text, const std::string& file)
        : rows_(text, file), header_(rows_.next()) {
        for (std::string& name : header_) name = lowered(name);
        for (const std::string_view name : {"game", "round", "player", "opponent"}) {
            const auto count = std::ranges::count(header_, name);
            if (count > 1) rows_.fail(fmt::format("two columns are called '{}'", name));
            if (count == 0 && name != "round")
                rows_.fail(
                    fmt::format("no column is called '{}'; expected game,round,player,opponent", name));
        }
    }

    std::vector<RecordedGame> read() {
        std::map<std::string, std::size_t> places;
        std::vector<std::map<long, Exchange>> games;
        while (!(row_ = rows_.next()).empty()) {
            // Files that were joined end to end repeat their header.
            if (std::ranges::equal(row_, header_, {}, lowered)) continue;
            const auto [place, is_new] = places.try_emplace(cell("game"), games.size());
            if (is_new) games.emplace_back();
            std::map<long, Exchange>& game = games[place->second];
            const long round = column("round") < header_.size() ? round_number() : std::ssize(game);
            if (!game.try_emplace(round, Exchange{throw_in("player"), throw_in("opponent")}).second)
                rows_.fail(fmt::format("game {} already has a round {}", shown_cell(place->first), round));
        }
        if (games.empty()) rows_.fail("no rounds follow the header");

        std::vector<RecordedGame> ordered(games.size());
        for (std::size_t at = 0; at < games.size(); ++at)
            for (const auto& [round, throws] : games[at]) ordered[at].push_back(throws);
        return ordered;
    }

private:
    std::size_t column(std::string_view name) const {
        return std::ranges::find(header_, name) - header_.begin();
    }

    const std::string& cell(std::string_view name) const {
        const std::size_t at = column(name);
        if (at >= row_.size() || row_[at].empty()) rows_.fail(fmt::format("the {} is missing", name));
        return row_[at];
    }

    Throw throw_in(std::string_view name) const {
        const std::string word = lowered(cell(name));
        for (const Throw thrown : all_throws)
            if (word == id_of(thrown) || word == id_of(thrown).substr(0, 1)) return thrown;
        rows_.fail(fmt::format("the {} threw {}, not rock, paper or scissors", name, shown_cell(cell(name))));
    }

    long round_number() const {
        const std::string_view text = cell("round");
        long number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        // A spreadsheet may have written 7 as 7.0 or 7,00.
        const std::string_view rest = text.substr(end - text.data());
        const bool whole = rest.empty() || ((rest[0] == '.' || rest[0] == ',') && rest.size() <= 3 &&
                                            rest.find_first_not_of('0', 1) == std::string_view::npos);
        if (error != std::errc() || !whole)
            rows_.fail(fmt::format("the round is {}, not a whole number", shown_cell(text)));
        return number;
    }

    CsvRows rows_;
    std::vector<std::string> header_;
    std::vector<std::string> row_;
};

}  // namespace

std::vector<RecordedGame> parse_recorded_games(std::string_view text, const std::string& file) {
    if (trimmed(text).empty()) throw std::runtime_error(file + ": the file is empty");
    if (text.find('\0') != std::string_view::npos)
        throw std::runtime_error(file + ": not a text file; save it as CSV in UTF-8");
    return RecordingReader(text, file).read();
}

std::vector<RecordedGame> read_recorded_games(const std::filesystem::path& path) {
    return parse_recorded_games(read_text_file(path, largest_recording_mb << 20U), path.string());
}

}  // namespace sg::lab
