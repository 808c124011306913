#include "lab/duel/recorded_games.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <stdexcept>

#include "lab/duel/csv_rows.hpp"
#include "lab/excerpt.hpp"
#include "store/files/plain_words.hpp"
#include "store/files/text_file.hpp"

namespace sg::lab {
namespace {

constexpr std::size_t largest_recording_mb = 64;

// Titles and notes may stand above it.
bool is_recording_header(const std::vector<std::string>& cells) {
    return std::ranges::count(cells, "player", lowered) > 0 &&
           lowered(listed(cells)).find("opponent") != std::string::npos;
}

std::string shown_cell(std::string_view cell) {
    return excerpt_of(cell, 24);
}

class RecordingReader {
public:
    RecordingReader(std::string_view text, const std::string& file)
        : rows_(text, file, is_recording_header), header_(rows_.next()) {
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

std::vector<RecordedGame> read_recorded_games(const std::filesystem::path& path) {
    const std::string file = path.string();
    const std::string text = read_text_file(path, largest_recording_mb << 20U);
    if (trimmed(text).empty()) throw std::runtime_error(file + ": the file is empty");
    if (text.find('\0') != std::string::npos)
        throw std::runtime_error(file + ": not a text file; save it as CSV in UTF-8");
    return RecordingReader(text, file).read();
}

}  // namespace sg::lab
